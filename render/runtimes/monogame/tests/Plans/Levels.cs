using System;
using System.IO;
using System.Linq;
using Standee;

namespace Tests;

/// <summary>What a game does with the bundle that `smallBundle` writes. monogame.test.js judges the answers.</summary>
internal static class Levels
{
    public static object Play(string folder)
    {
        var project = Project.Load(folder);
        Scene town = project.LoadLevel("town");
        File.Delete(Path.Combine(folder, "ring.png"));
        File.Delete(Path.Combine(folder, "panels.glb"));
        Scene mill = project.LoadLevel(project.Levels[1]);

        SpriteNode hero = town.Find<SpriteNode>("Hero")!;
        Node first = town.SpawnPrefab(town.Prefabs[0], hero);
        first.Children[0].Children[0].Properties["watts"] = 60.0;
        Node second = town.SpawnPrefab(town.Prefabs[0]);
        string[] refusals =
        [
            Refusal(() => project.LoadLevel("Town")),
            Refusal(() => town.SpawnPrefab("lamp")),
            Refusal(() => town.SpawnPrefab("broken")),
        ];
        return new
        {
            levels = project.Levels,
            prefabs = town.Prefabs,
            sharesTexture = hero.Asset!.Frames[0].TextureKey.Equals(mill.Images["hoop"].Frames[0].TextureKey),
            sharesModel = town.Models["ring panels"] == mill.Models["hoop panels"],
            underHero = hero.Descendants().Select(node => node.Name),
            topLevel = town.Children.Select(node => node.Name),
            watts = new[] { first, second }.Select(lamp => lamp.Children[0].Children[0].Properties["watts"]),
            nodesWhenLoadedAgain = project.LoadLevel("town").Descendants().Count(),
            refusals,
        };
    }

    private static string Refusal(Func<Node> call)
    {
        try
        {
            return $"not refused: {call().Name}";
        }
        catch (Exception error) when (error is ArgumentException or InvalidDataException)
        {
            return error.Message;
        }
    }
}
