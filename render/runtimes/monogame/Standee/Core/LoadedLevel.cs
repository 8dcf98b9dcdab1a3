using System.Collections.Generic;
using System.Linq;

namespace Standee;

/// <summary>A node of the file. Keys is a copy of it as it was loaded, and the id of the top level is 0.</summary>
internal readonly record struct LoadedNode(Node Live, Node Keys, long ParentId);

/// <summary>
/// What a level's file said when it was last loaded, which is how a reload tells what the game has changed.
/// </summary>
internal sealed record LoadedLevel(Scene Scene, SceneLight Light, Vec3 OrbitAround,
    Dictionary<string, ImageAsset> Images, Dictionary<string, ModelAsset> Models, Dictionary<long, LoadedNode> Nodes)
{
    /// <summary>Of a scene that has just been read. A text's glyphs follow the text, and are not listed.</summary>
    public static LoadedLevel Of(Scene scene) =>
        new(scene, scene.Light, scene.OrbitAround, new(scene.Images), new(scene.Models), scene.Descendants()
            .Where(node => !node.IsGlyph)
            .ToDictionary(node => node.Id, node => new LoadedNode(node, node.CopyOfKeys(), node.Parent!.Id)));
}
