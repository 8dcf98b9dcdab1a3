using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace Standee;

/// <summary>
/// Lays out a text that the game has changed. "Text" in the format's page gives the rule. Lengths are in lines.
/// </summary>
internal static class TextLayout
{
    private const int Space = ' ';
    /// <summary>Keeps a line that fits exactly from being wrapped by a rounding error.</summary>
    private const double WrapSlack = 1e-6;

    /// <summary>The kerning comes before it, unless it starts a line.</summary>
    private readonly record struct Step(int Code, double Advance, double Kerning);

    /// <summary>Adds the characters that the bundle lacks to <paramref name="missing"/>.</summary>
    public static List<(int Code, Vec2 Pen)> Of(TextNode text, GlyphsKeys metrics, List<Rune> missing)
    {
        double limit = text.Width > 0 ? text.Width / text.Height : double.PositiveInfinity;
        var lines = text.Text.Split('\n').SelectMany(each => Wrap(StepsOf(each, metrics, missing), limit)).ToList();
        double before = text.Align switch { TextAlign.Left => 0, TextAlign.Right => 1, _ => 0.5 };
        double above = text.VerticalAlign switch { TextVerticalAlign.Top => 0, TextVerticalAlign.Bottom => 1, _ => 0.5 };
        double baseline = above * (1 + (lines.Count - 1) * text.LineSpacing) - metrics.Ascent;
        List<(int Code, Vec2 Pen)> glyphs = [];
        foreach (List<Step> line in lines)
        {
            double pen = -before * (line.Sum(step => step.Advance) + line.Skip(1).Sum(step => step.Kerning));
            for (int at = 0; at < line.Count; at++)
            {
                pen += at > 0 ? line[at].Kerning : 0;
                glyphs.Add((line[at].Code, new(pen, baseline)));
                pen += line[at].Advance;
            }
            baseline -= text.LineSpacing;
        }
        return glyphs;
    }

    private static List<Step> StepsOf(string paragraph, GlyphsKeys metrics, List<Rune> missing)
    {
        List<Rune> carried = [.. metrics.Characters.EnumerateRunes()];
        List<Step> steps = [];
        foreach (Rune written in paragraph.Replace('\t', ' ').EnumerateRunes().Where(each => each.Value >= Space))
        {
            Rune shown = carried.Contains(written) ? written : Rune.ReplacementChar;
            if (shown != written)
                missing.Add(written);
            int previous = steps.Count > 0 ? steps[^1].Code : -1;
            steps.Add(new(shown.Value, metrics.Advances.ElementAtOrDefault(carried.IndexOf(shown)),
                metrics.Kerning.FirstOrDefault(pair => pair.X == previous && pair.Y == shown.Value).Z));
        }
        return steps;
    }

    /// <summary>At least one line. None has spaces at its end.</summary>
    private static IEnumerable<List<Step>> Wrap(List<Step> steps, double limit)
    {
        int begin = 0;
        do
        {
            List<Step> line = steps.GetRange(begin, EndOfLine(steps, begin, limit) - begin);
            begin += line.Count;
            yield return line.GetRange(0, line.FindLastIndex(step => step.Code != Space) + 1);
        }
        while (begin < steps.Count);
    }

    private static int EndOfLine(List<Step> steps, int begin, double limit)
    {
        var (pen, wordStart, hasInk) = (0.0, begin, false);
        for (int at = begin; at < steps.Count; at++)
        {
            pen += steps[at].Advance + (at > begin ? steps[at].Kerning : 0);
            if (steps[at].Code == Space)
                wordStart = hasInk ? at + 1 : begin;
            else if (hasInk && steps[at].Advance > 0 && pen > limit + WrapSlack)
                return wordStart > begin ? wordStart : at;
            else
                hasInk = true;
        }
        return steps.Count;
    }
}
