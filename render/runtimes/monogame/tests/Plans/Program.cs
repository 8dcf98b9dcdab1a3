// Reads jobs from standard input, and prints for each the plan in the form of `standee inspect`, or the refusal.
// A job whose change is "load" gets only the warnings, and one whose change is "levels" the answers of Levels.Play.
// The other changes get those of the classes that are named below. One with steps gets the answer to each.

using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Text.Json;
using Standee;
using Tests;

// It all runs in a culture with a decimal comma, which must not affect how numbers are read.
CultureInfo.CurrentCulture = new CultureInfo("") { NumberFormat = { NumberDecimalSeparator = ",", NumberGroupSeparator = "." } };
Console.WriteLine(JsonSerializer.Serialize(Job.FromInput().Select(Answer)));

static object Answer(Job job)
{
    try
    {
        if (job is { Change: "reload", Steps: { } reloads })
            return reloads.EnumerateArray().Select(new ReloadSteps(job.Path).Answer).ToList();
        if (job.Change == "calls")
            return new Next.Calls(job.Path).Run();
        if (job.Change == "coins")
            return CoinPlay.Play(job.Path);
        if (job.Change == "randomLevels")
            return new RandomLevels(job.Path).Faults();
        if (job.Steps is { } steps)
            return steps.EnumerateArray().Select(new GameSteps(job.Load()).Answer).ToList();
        if (job.Change == "levels")
            return Levels.Play(job.Path);
        if (job.Change == "texts")
            return Texts.Change(job.Path);
        if (job.Change == "random")
            return RandomChanges.Play(job);
        if (job.Change == "mipmaps")
            return MipLevels.OfASparsePicture();
        if (job.Change == "load")
            return new { warnings = Scene.Load(job.Path).Warnings };
        return new { size = job.Size, cameras = job.Plan(all: job.Change != "cull").Select(plan => Camera(plan, job)) };
    }
    catch (InvalidDataException error)
    {
        return new { refusal = error.Message };
    }
}

static object Camera(CameraPlan plan, Job job) => new
{
    id = plan.Camera.Id,
    name = plan.Camera.Name,
    viewport = new[] { plan.Viewport.X, job.Size[1] - plan.Viewport.Y - plan.Viewport.Height, plan.Viewport.Width,
        plan.Viewport.Height },
    cullingMask = plan.Camera.CullingMask,
    culledLayers = plan.Camera.CulledLayers,
    view = Numbers(plan.View),
    projection = Numbers(plan.Projection),
    draws = plan.Draws.Select(draw => draw is SpriteDraw sprite ? Sprite(sprite) : Model((ModelDraw)draw)),
};

static object Sprite(SpriteDraw draw) => new
{
    id = draw.Sprite.Id,
    pass = Pass(draw),
    frame = draw.Frame.Name,
    corners = new[] { draw.Quad.BottomLeft, draw.Quad.BottomRight, draw.Quad.TopRight,
        draw.Quad.TopLeft }.Select(at => new[] { at.X, at.Y, at.Z }),
    zOrder = draw.ZOrder,
    layerDepth = draw.LayerDepth,
    properties = draw.Sprite.Properties,
};

static object Model(ModelDraw draw)
{
    var corners = draw.Model.Asset!.Corners.Select(at =>
        Vector3.Transform(new((float)at.X, (float)at.Y, (float)at.Z), draw.World)).ToList();
    Vector3[] ends = [corners.Aggregate(Vector3.Min), corners.Aggregate(Vector3.Max)];
    return new { id = draw.Model.Id, pass = Pass(draw), bounds = ends.Select(at => new[] { at.X, at.Y, at.Z }) };
}

static string Pass(PlannedDraw draw) => JsonNamingPolicy.CamelCase.ConvertName(draw.Pass.ToString());

static float[] Numbers(Matrix4x4 matrix) => [.. Enumerable.Range(0, 16).Select(at => matrix[at / 4, at % 4])];
