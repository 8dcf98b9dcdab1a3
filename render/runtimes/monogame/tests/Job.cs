using System;
using System.Collections.Generic;
using System.Text.Json;
using Standee;

namespace Tests;

/// <summary>A request of the conformance set, with its scene, and what a game does to that before the frame.</summary>
public sealed record Job(string Path, IReadOnlyList<int> Size, double Time, double Orbit, IReadOnlyList<double> Around,
    string? Camera, string? Change, string? Picture, bool Batch, string? Level, string? Prefab,
    IReadOnlyList<double>? PrefabPosition, JsonElement? Steps, string? Replacement)
{
    private static readonly JsonSerializerOptions Options = new(JsonSerializerDefaults.Web);

    public static Job[] FromInput() => JsonSerializer.Deserialize<Job[]>(Console.In.ReadToEnd(), Options)!;

    public Scene Load() => Level == null ? Scene.Load(Path) : Project.Load(Path).LoadLevel(Level);

    public IReadOnlyList<CameraPlan> Plan(bool all, Action<Scene>? change = null)
    {
        Scene scene = Load();
        change?.Invoke(scene);
        if (Prefab != null && PrefabPosition is [var x, var y, var z])
            scene.SpawnPrefab(Prefab).Position = new(x, y, z);
        scene.OrbitAround = new(Around[0], Around[1], Around[2]);
        if (Change == "play")
            Play(scene);
        CameraNode? only = Camera == null ? null : scene.Find<CameraNode>(Camera);
        return scene.Plan(new(Size[0], Size[1]) { Time = Time, Orbit = Orbit, Camera = only, All = all });
    }

    /// <summary>For the crowd. monogame.test.js makes the same changes to its file.</summary>
    private static void Play(Scene scene)
    {
        scene.Plan(new(800, 600));
        scene.Find<SpriteNode>("Bar")!.Fill = 0.25;
        scene.Find<ModelNode>("Crate")!.Remove();
        scene.Find<CameraNode>("Main")!.CulledLayers = 2;
        scene.Find<CameraNode>("Main")!.Position += new Vec3(3, 0, -1);
        scene.Find(101)!.Visible = false;
        Node twin = scene.Find(100)!.Clone();
        twin.Position = new(0, 0, 6);
        scene.Add(twin);
    }
}
