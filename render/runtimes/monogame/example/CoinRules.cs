using System;
using System.Collections.Generic;
using System.Linq;
using Standee;

namespace Coins;

/// <summary>The rules of the game. They need no engine, so a test can play them.</summary>
internal sealed class CoinRules
{
    private const double SlimeSpeed = 0.6, SlimeDistance = 1.5;

    private readonly Project project;
    /// <summary>A level is kept when the hero leaves it, so that its coins stay collected.</summary>
    private readonly Dictionary<string, Scene> visited = [];

    public CoinRules(Project project)
    {
        this.project = project;
        Level = Visit(project.Levels[0]);
    }

    public Scene Level { get; private set; }
    public int Score { get; private set; }
    /// <summary>Called with the middle of each coin that is collected.</summary>
    public Action<Vec3>? OnCoin { get; set; }

    /// <summary><paramref name="way"/> is where the player steers, as x and z.</summary>
    public void Update(Vec2 way, double seconds)
    {
        Level.ReloadIfChanged();
        if (Level.Player is not { Node: SpriteNode hero } player)
            return;
        Vec3 step = Along(new(way.X, 0, way.Y), player.Speed * seconds);
        hero.Position = Level.Move(hero.Position, step).Position;
        hero.Clip = step == default ? "stand" : player.WalkClip;
        if (step != default)
            hero.Rotation = new(0, double.RadiansToDegrees(Math.Atan2(step.X, step.Z)), 0);

        // Each slime stops farther off than the one before, so that they do not end in one heap.
        double distance = SlimeDistance;
        foreach (Node slime in Level.FindAll("Slime"))
        {
            Vec3 gap = hero.Position - slime.Position, creep = Along(gap, SlimeSpeed * seconds);
            if (double.Hypot(gap.X, gap.Z) > distance++)
                slime.Position = Level.Move(slime.Position, creep, new() { Node = slime }).Position;
        }

        foreach (Node touched in Level.TriggersAt(hero.Position))
            if (touched.Class == "Coin")
                Collect(touched);
            else if (touched.Class == "Door" && touched.Field<LevelReference>("to") is { } to)
                GoTo(to);
        if (Level.Find<TextNode>("Score") is { } text)
            text.Text = $"Score: {Score}";
    }

    private static Vec3 Along(Vec3 way, double length) =>
        double.Hypot(way.X, way.Z) is > 0 and var whole ? way with { Y = 0 } * (length / whole) : default;

    private static void Hatch(Scene level, Node nest)
    {
        foreach (int index in Enumerable.Range(0, nest.Field<int>("slimes")))
        {
            Node slime = level.SpawnPrefab("Slime");
            slime.Position = nest.WorldPosition + new Vec3(1.4 * index, 0, 0.8);
            SpriteNode body = slime.Find<SpriteNode>("Body")!;
            body.Play("appear");
            body.ClipEnded += (_, _) => body.Play("wobble");
        }
    }

    private Scene Visit(string name)
    {
        if (visited.TryGetValue(name, out Scene? level))
            return level;
        level = visited[name] = project.LoadLevel(name);
        foreach (Node nest in level.NodesOfClass("Nest"))
            Hatch(level, nest);
        return level;
    }

    private void Collect(Node coin)
    {
        Score += coin.Field<int>("value");
        if (coin.Bounds is var (least, greatest))
            OnCoin?.Invoke((least + greatest) * 0.5);
        coin.Remove();
    }

    private void GoTo(LevelReference arrival)
    {
        Level = Visit(arrival.Level);
        if (Level.Player is { } player && Level.Find(arrival.Id) is { } place)
            player.Node.Position = place.WorldPosition;
    }
}
