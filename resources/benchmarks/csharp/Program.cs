// Times the C# runtime's plan of the forest in a folder that forest.py has written. No engine draws it.
// A planner that is new in each frame takes turns with the one that the scene keeps.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using Standee;

const int warmUpFrames = 5, frames = 11, movingSprites = 100;

foreach (string view in new[] { "overview", "walk" })
{
    Scene scene = Scene.Load(Path.Join(args[0], $"{view}.standee"));
    SpriteNode[] sprites = [.. scene.Children.OfType<SpriteNode>()];
    CameraNode camera = scene.Find<CameraNode>("Main")!;
    Race(scene, $"{view}, sliding with {movingSprites} sprites moving", frame =>
    {
        camera.Position += new Vec3(0, 0, -0.25);
        for (int number = 0; number < movingSprites; number++)
            sprites[(long)number * sprites.Length / movingSprites].Position +=
                new Vec3(Math.Cos(frame + number), 0, Math.Sin(frame + number)) * 0.3;
        return new(1280, 720);
    });
    Race(scene, $"{view}, orbiting", frame => new(1280, 720) { Orbit = double.RadiansToDegrees(0.1 * frame) });
}

static void Race(Scene scene, string name, Func<int, FrameRequest> move)
{
    List<double> fresh = [], kept = [];
    for (int frame = 0; frame < warmUpFrames + frames; frame++)
    {
        FrameRequest request = move(frame);
        fresh.Add(Milliseconds(() => new Planner(scene).Plan(request)));
        kept.Add(Milliseconds(() => scene.Plan(request)));
    }
    var (before, after) = (Median(fresh), Median(kept));
    Console.WriteLine($"{name}: fresh {before:F2} ms, kept {after:F2} ms, fresh / kept {before / after:F1}");
}

static double Median(List<double> times) => times.Skip(warmUpFrames).Order().ElementAt(frames / 2);

static double Milliseconds(Action work)
{
    // Neither side pays for the other's garbage.
    GC.Collect();
    long start = CpuMicroseconds();
    work();
    return (CpuMicroseconds() - start) / 1000.0;
}

// .NET's own measure of processor time comes in steps of 10 ms.
[DllImport("libc", EntryPoint = "clock"), DefaultDllImportSearchPaths(DllImportSearchPath.SafeDirectories)]
static extern long CpuMicroseconds();
