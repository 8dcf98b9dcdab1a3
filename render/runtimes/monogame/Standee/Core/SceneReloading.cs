using System;
using System.IO;

namespace Standee;

// Live editing.
public sealed partial class Scene
{
    /// <summary>The last reading of its files, whether or not that succeeded.</summary>
    internal LevelFiles Files { get; set; } = null!;
    internal LoadedLevel Loaded { get; set; } = null!;

    /// <summary>
    /// Reads the level's files again, and merges them into the running scene by id. What the game has changed, removed
    /// or added stays so, and nodes stay the same objects.
    /// </summary>
    /// <exception cref="InvalidDataException">A file is missing or broken, and the scene is as it was.</exception>
    /// <exception cref="InvalidOperationException">The scene is a clone of another.</exception>
    public void Reload()
    {
        if (Loaded.Scene != this)
            throw new InvalidOperationException("a clone of a scene cannot be reloaded");
        Files = Files.Again();
        Scene fresh;
        try
        {
            fresh = SceneReader.Read(Files.FullPath, Files);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            throw new InvalidDataException($"{Files.FullPath} cannot be read: {error.Message}", error);
        }
        new LevelMerge(this, fresh).Run();
    }

    /// <summary>
    /// Reloads when a file has changed, and returns whether it did. It is cheap enough for every frame. The cause of a
    /// failure goes once to <paramref name="report"/>, or else to standard error, and the old level runs on.
    /// </summary>
    public bool ReloadIfChanged(Action<string>? report = null)
    {
        if (!Files.HaveChanged())
            return false;
        string? earlier = Files.Failure;
        try
        {
            Reload();
            return true;
        }
        catch (InvalidDataException error)
        {
            Files.Failure = error.Message;
            if (error.Message != earlier)
                (report ?? Console.Error.WriteLine)(error.Message);
            return false;
        }
    }
}
