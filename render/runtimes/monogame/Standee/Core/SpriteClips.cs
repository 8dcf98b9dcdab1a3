using System;
using System.Collections.Generic;
using System.Linq;

namespace Standee;

// Playing a sprite's clips.
public sealed partial class SpriteNode
{
    private double clipStart;
    private bool startsNextFrame;
    /// <summary>The clip whose end has been reported since it was last started.</summary>
    private string? endedClip;
    private EventHandler? clipEnded;

    /// <summary>
    /// Raised once for a clip that does not loop, at the start of the first plan whose time reaches its end. Playing
    /// it again, or setting <see cref="ClipStart"/>, arms it again. A clone has no handlers.
    /// </summary>
    public event EventHandler? ClipEnded
    {
        add => Change(ref clipEnded, clipEnded + value);
        remove => clipEnded -= value;
    }

    /// <summary>The time, in seconds, at which the clip was at its first step.</summary>
    public double ClipStart
    {
        get => clipStart;
        set => (clipStart, startsNextFrame, endedClip) = (value, false, null);
    }

    internal bool NeedsClock => startsNextFrame || clipEnded != null;

    /// <summary>Shows the clip from its first step, starting in the next plan that the sprite's scene makes.</summary>
    /// <exception cref="ArgumentException">Its image has no such clip.</exception>
    public void Play(string clip)
    {
        ClipNamed(clip);
        startsNextFrame = true;
        Clip = clip;
    }

    /// <summary>Of one pass, in seconds. The default is the current clip, and with none it is 0.</summary>
    /// <exception cref="ArgumentException">Its image has no such clip.</exception>
    public double ClipLength(string? clip = null) =>
        clip == null && Clip.Length == 0 ? 0 : ClipNamed(clip ?? Clip).Milliseconds / 1000;

    internal void StartIfWaiting(double time)
    {
        if (startsNextFrame)
            ClipStart = time;
    }

    /// <summary>True once for each end.</summary>
    internal bool TakeEndAt(double time)
    {
        if (startsNextFrame || endedClip == Clip)
            return false;
        endedClip = Asset?.Clips.GetValueOrDefault(Clip)?.HasEndedAt(time - ClipStart) == true ? Clip : null;
        return endedClip != null;
    }

    internal void RaiseClipEnded() => clipEnded?.Invoke(this, EventArgs.Empty);

    private protected override void ForgetHandlers() => clipEnded = null;

    private Clip ClipNamed(string name) => Asset?.Clips.GetValueOrDefault(name)
        ?? throw new ArgumentException($"{Mention}: there is no clip \"{name}\"" + (Asset?.Clips.Count > 0
            ? $"; the clips are \"{string.Join("\", \"", Asset.Clips.Keys)}\"" : ""));
}

/// <summary>Tells the time to those of a scene's sprites that need it, without a walk over the others.</summary>
internal sealed class ClipClock
{
    private readonly HashSet<SpriteNode> sprites = [];

    public ClipClock(Scene scene)
    {
        Scene = scene;
        NoteChangeOf(scene, isAddedOrRemoved: true);
    }

    public Scene Scene { get; }

    public void NoteChangeOf(Node node, bool isAddedOrRemoved)
    {
        if (node is SpriteNode { NeedsClock: true } sprite)
            sprites.Add(sprite);
        for (int index = 0; isAddedOrRemoved && index < node.Children.Count; index++)
            NoteChangeOf(node.Children[index], isAddedOrRemoved);
    }

    /// <summary>The sprites whose clips have ended just now.</summary>
    public List<SpriteNode> EndedAt(double time)
    {
        sprites.RemoveWhere(sprite => !sprite.NeedsClock || !sprite.IsWithin(Scene));
        return [.. sprites.Where(sprite => sprite.TakeEndAt(time))];
    }

    public void StartClipsAt(double time)
    {
        foreach (SpriteNode sprite in sprites)
            sprite.StartIfWaiting(time);
    }
}
