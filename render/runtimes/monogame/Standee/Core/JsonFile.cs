using System;
using System.IO;
using System.Text.Json;

namespace Standee;

internal static class JsonFile
{
    /// <summary>Parses the file for <paramref name="read"/>. The message of any error starts with its path.</summary>
    public static T Read<T>(string path, Func<JsonElement, T> read)
    {
        try
        {
            using var document = JsonDocument.Parse(File.ReadAllText(path));
            return read(document.RootElement);
        }
        catch (JsonException error)
        {
            throw new InvalidDataException($"{path}:{error.LineNumber + 1}: {error.Message.Split(" LineNumber")[0]}",
                error);
        }
        // A string with half of a surrogate pair is parsed, and throws the second of these when it is read.
        catch (Exception error) when (error is InvalidDataException or InvalidOperationException)
        {
            throw new InvalidDataException($"{path}: {error.Message}", error);
        }
    }
}
