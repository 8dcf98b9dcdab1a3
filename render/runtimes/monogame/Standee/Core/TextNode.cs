using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace Standee;

/// <summary>
/// Words that the game can change. Its first child is a group with a sprite for each glyph, which follows every change
/// at once. Font, Outline, Characters and Atlas were fixed by the export, and setting them has no effect.
/// </summary>
public sealed partial class TextNode : Node
{
    internal const string GlyphGroup = "Glyphs";

    private const string OutlineSuffix = " outline";

    private ImageAsset? glyphs;
    private List<string> warnings = [];
    /// <summary>What the sprites were last laid out for.</summary>
    private (string, double, double, double, TextAlign, TextVerticalAlign) laidOut;

    internal override SceneNodeType TypeInFile => SceneNodeType.Text;

    internal IEnumerable<Node> GlyphSprites =>
        Children is [{ Name: GlyphGroup } group, ..] ? group.Children.Where(child => child.IsGlyph) : [];

    private (string, double, double, double, TextAlign, TextVerticalAlign) LayoutKeys =>
        (Text, Height, Width, LineSpacing, Align, VerticalAlign);

    /// <summary>The reader calls it once the keys are read. Later warnings go to the scene's list.</summary>
    internal TextNode WithGlyphs(ImageAsset? atlas, List<string> sceneWarnings)
    {
        (glyphs, warnings, laidOut) = (atlas, sceneWarnings, LayoutKeys);
        return this;
    }

    internal void WarnIn(List<string> sceneWarnings) => warnings = sceneWarnings;

    /// <summary>Its sprites no longer follow its keys, until <see cref="TakeGlyphs"/>.</summary>
    internal void DropGlyphs() => glyphs = null;

    /// <summary>Takes the file's glyphs, or lays out its own where the game has changed the text.</summary>
    internal void TakeGlyphs(TextNode inFile, List<Node> spritesInFile)
    {
        (glyphs, warnings, laidOut) = (inFile.glyphs, inFile.warnings, inFile.LayoutKeys);
        if (Children is not [{ Name: GlyphGroup } group, ..])
            return;
        RemoveSprites(group);
        spritesInFile.ForEach(group.Add);
        if (!KeyMerge.HaveSameKeys(this, inFile))
            KeyChanged();
    }

    private static void RemoveSprites(Node group)
    {
        for (int index = group.Children.Count - 1; index >= 0; index--)
            if (group.Children[index].IsGlyph)
                group.Children[index].Remove();
    }

    private protected override void KeyChanged()
    {
        if (Children is not [{ Name: GlyphGroup } group, ..] || glyphs?.Glyphs is not { } metrics)
            return;
        (group.Order, group.SortOffset) = (Order, SortOffset);
        if (laidOut != LayoutKeys)
            ReplaceSprites(group, glyphs, metrics);
        foreach (SpriteNode sprite in group.Children.OfType<SpriteNode>())
        {
            sprite.Tint = sprite.Frame.EndsWith(OutlineSuffix, StringComparison.Ordinal) ? OutlineColor : Tint;
            (sprite.Offset, sprite.Facing, sprite.Tilt, sprite.Roll) = (Offset, Facing, Tilt, Roll);
            (sprite.ConstantSize, sprite.UprightDepth, sprite.OnTop) = (ConstantSize, UprightDepth, OnTop);
            sprite.Unlit = Unlit;
        }
    }

    private void ReplaceSprites(Node group, ImageAsset atlas, GlyphsKeys metrics)
    {
        laidOut = LayoutKeys;
        RemoveSprites(group);
        List<Rune> missing = [];
        var placed = TextLayout.Of(this, metrics, missing);
        warnings.AddRange([.. missing
            .Select(each => $"the bundle has no glyph for \"{each}\" (U+{each.Value:X4}); "
                + "add it to the \"characters\" of the text")
            .Except(warnings)]);
        foreach (string suffix in (string[])[OutlineSuffix, ""])
            foreach (var (code, pen) in placed)
                if ($"{code}{suffix}" is var name && atlas.HasFrame(name))
                    group.Add(SpriteOf(atlas, atlas.FrameNamed(name), pen));
    }

    private SpriteNode SpriteOf(ImageAsset atlas, ImageFrame frame, Vec2 pen)
    {
        var lines = new Vec2(frame.Size.Width / atlas.PixelsPerUnit, frame.Size.Height / atlas.PixelsPerUnit);
        return new()
        {
            IsMadeByText = true,
            Asset = atlas,
            Frame = frame.Name,
            Size = new(lines.X * Height, lines.Y * Height),
            Pivot = new(frame.Pivot.X - pen.X / lines.X, frame.Pivot.Y - pen.Y / lines.Y),
        };
    }
}
