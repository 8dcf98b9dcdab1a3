using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Standee;

/// <summary>The levels of a bundle, which share their images and models. One thread at a time may use it.</summary>
public sealed class Project
{
    private const string IndexFile = "levels.json";
    /// <summary>The bundle of a lone scene has no index. Its one level has this name.</summary>
    private const string LoneLevel = "scene";

    private readonly string folder;
    /// <summary>Null for the bundle of a lone scene.</summary>
    private readonly string? index;
    private readonly AssetFiles files = new();

    private Project(string folder)
    {
        this.folder = Path.GetFullPath(folder);
        index = File.Exists(Path.Combine(folder, IndexFile)) ? Path.Combine(this.folder, IndexFile) : null;
        if (index == null && !File.Exists(PathOf(LoneLevel)))
            throw new InvalidDataException($"{folder}: this is not a folder with {IndexFile} or {LoneLevel}.standee; "
                + SceneReader.ExportFirst);
        Levels = ReadLevels();
    }

    /// <summary>The names of the levels, in the project's order.</summary>
    public IReadOnlyList<string> Levels { get; private set; }

    /// <summary>Opens the folder of a bundle. No level is loaded yet.</summary>
    /// <exception cref="InvalidDataException">It names the file and the cause.</exception>
    public static Project Load(string folder) => new(folder);

    /// <summary>
    /// Gives a new scene at each call, as the level was exported. Images and models that are loaded already are reused.
    /// </summary>
    /// <exception cref="ArgumentException">There is no such level.</exception>
    /// <exception cref="InvalidDataException">It names the file, the place and the cause.</exception>
    /// <exception cref="IOException">The level's file cannot be opened.</exception>
    public Scene LoadLevel(string name)
    {
        // An export may have added the level while the game was running.
        if (!Levels.Contains(name) && File.Exists(index))
            Levels = ReadLevels();
        return Levels.Contains(name) ? SceneReader.Read(PathOf(name), new LevelFiles(PathOf(name), index, files))
            : throw new ArgumentException(
                $"there is no level \"{name}\"; the levels are \"{string.Join("\", \"", Levels)}\"");
    }

    private string[] ReadLevels() =>
        index == null ? [LoneLevel] : JsonFile.Read(index, json => ReadIndex(new JsonKeys(json, "")));

    private string PathOf(string level) => Path.Combine(folder, $"{level}.standee");

    private static string[] ReadIndex(JsonKeys index) =>
        index.Texts("levels") is { Length: > 0 } names
            && names.All(name => name.Length > 0 && !name.Contains('/', StringComparison.Ordinal))
            ? names
            : throw index.Error("\"levels\" must be a list of one or more names, none with a \"/\"");
}
