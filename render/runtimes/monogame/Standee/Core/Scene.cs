using System;
using System.Collections.Generic;
using System.Linq;

namespace Standee;

/// <summary>Its id is its bit in a culling mask.</summary>
public sealed record Layer(int Id, string Name, LayerSort Sort)
{
    /// <summary>Ids are below this.</summary>
    internal const int Limit = 32;
}

public sealed record SceneLight(Vec3 Direction, Rgba Color, Rgba Ambient);

/// <summary>A baked prefab of a bundle. Its group is in no scene, and is only to be copied.</summary>
internal sealed record Prefab(string Name, Lazy<Node> Group);

/// <summary>A Standee scene. Its children are the top-level nodes. It needs nothing but .NET.</summary>
public sealed partial class Scene : Node
{
    private readonly object planning = new();
    private Planner? planner;
    private ClipClock? clock;

    internal Scene(SceneLight light) => Light = light;

    public (int Width, int Height) Resolution { get; internal set; }
    /// <summary>In drawing order.</summary>
    public IReadOnlyList<Layer> Layers { get; internal set; } = [];
    /// <summary>By id.</summary>
    public Dictionary<string, ImageAsset> Images { get; } = [];
    /// <summary>By id.</summary>
    public Dictionary<string, ModelAsset> Models { get; } = [];
    public SceneLight Light { get; set; }
    /// <summary>The point about whose vertical <see cref="FrameRequest.Orbit"/> turns the camera.</summary>
    public Vec3 OrbitAround { get; set; }
    /// <summary>What was wrong in the file but did not stop it from loading, such as an unknown type.</summary>
    public IReadOnlyList<string> Warnings => WarningList;
    internal List<string> WarningList { get; set; } = [];
    /// <summary>The names that <see cref="SpawnPrefab"/> takes.</summary>
    public IReadOnlyList<string> Prefabs => [.. BakedPrefabs.Select(prefab => prefab.Name)];

    internal IReadOnlyList<Prefab> BakedPrefabs { get; set; } = [];
    /// <summary>As the last plan left it. Null before the first.</summary>
    internal Stage? LastStage => planner?.Scene == this ? planner.Stage : null;
    /// <summary>That of the last plan, in seconds.</summary>
    internal double LastTime { get; private set; }

    /// <summary>Reads a .standee file with its images and models.</summary>
    /// <exception cref="System.IO.InvalidDataException">It names the file, the place and the cause.</exception>
    public static Scene Load(string path) => SceneReader.Read(path, new LevelFiles(path, null, new AssetFiles()));

    /// <summary>
    /// Adds a group that is named after the prefab, last under its parent, with copies of the prefab's nodes under it.
    /// </summary>
    /// <exception cref="ArgumentException">There is no such prefab.</exception>
    /// <exception cref="System.IO.InvalidDataException">The bundle's prefab is damaged.</exception>
    public Node SpawnPrefab(string name, Node? parent = null)
    {
        Prefab prefab = BakedPrefabs.FirstOrDefault(each => each.Name == name)
            ?? throw new ArgumentException($"there is no prefab \"{name}\"");
        Node group = prefab.Group.Value.Clone();
        (parent ?? this).Add(group);
        return group;
    }

    /// <summary>
    /// Adds a node that the game draws itself, at the top level. Set its Position: it is sorted by that.
    /// </summary>
    /// <exception cref="ArgumentException">There is no such layer.</exception>
    public CustomNode AddToLayer(string layer, Action<PaintArgs> paint, int order = 0)
    {
        int id = LayerNamed(layer).Id;
        CustomNode added = Attach(paint, order);
        added.Layer = id;
        return added;
    }

    /// <exception cref="ArgumentException">There is no such layer.</exception>
    public Layer LayerNamed(string name) => Layers.FirstOrDefault(layer => layer.Name == name)
        ?? throw new ArgumentException($"there is no layer \"{name}\"; the layers are "
            + string.Join(", ", Layers.Select(layer => $"\"{layer.Name}\"")));

    public Node? Find(long id) => Descendants().FirstOrDefault(node => node.Id == id);

    /// <summary>What each visible camera draws, in drawing order.</summary>
    public IReadOnlyList<CameraPlan> Plan(FrameRequest request)
    {
        // The handlers of clips come first, so that the frame shows what they change.
        List<SpriteNode> ended;
        lock (planning)
        {
            if (clock?.Scene != this)
                clock = new ClipClock(this);
            ended = clock.EndedAt(request.Time);
        }
        ended.ForEach(sprite => sprite.RaiseClipEnded());
        // Several threads may plan a scene that none is changing.
        lock (planning)
        {
            LastTime = request.Time;
            clock.StartClipsAt(request.Time);
            if (planner?.Scene != this)
                planner = new Planner(this);
            return planner.Plan(request);
        }
    }

    internal void NoteChangeOf(Node node, bool isAddedOrRemoved)
    {
        // A clone of a scene starts with the original's.
        if (planner?.Scene == this)
            planner.Stage.NoteChangeOf(node, isAddedOrRemoved);
        if (collision?.Scene == this)
            collision.NoteChangeOf(node);
        if (clock?.Scene == this)
            clock.NoteChangeOf(node, isAddedOrRemoved);
    }
}
