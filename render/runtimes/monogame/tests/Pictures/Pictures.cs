using System;
using System.IO;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;
using Standee;
using Standee.Xna;
using StandeeGame;

namespace Tests;

/// <summary>
/// Draws the jobs on standard input in the exported game's window. One without a scene is the game's own frame.
/// </summary>
internal sealed class Pictures : SceneGame
{
    private Job? job;

    private static void Main()
    {
        using var game = new Pictures { IsFixedTimeStep = false };
        game.RunOneFrame();
        foreach (Job each in Job.FromInput())
        {
            game.Resize(each.Size[0], each.Size[1]);
            game.job = each;
            game.RunOneFrame();
            game.job = null;
        }
    }

    protected override void Draw(GameTime gameTime)
    {
        if (job == null)
            return;
        if (job.Path == null)
        {
            Orbit = job.Orbit;
            base.Draw(new GameTime(TimeSpan.FromSeconds(job.Time), default));
        }
        else
        {
            DrawScene(job);
        }
        var pixels = new byte[job.Size[0] * job.Size[1] * 4];
        GraphicsDevice.GetBackBufferData(pixels);
        File.WriteAllBytes(job.Picture!, pixels);
    }

    /// <summary>MonoGame's back buffer is the window's, which has a new size only after a frame or two.</summary>
    private void Resize(int width, int height)
    {
        var graphics = (GraphicsDeviceManager)Services.GetService(typeof(IGraphicsDeviceManager));
        (graphics.PreferredBackBufferWidth, graphics.PreferredBackBufferHeight) = (width, height);
        graphics.ApplyChanges();
        RunOneFrame();
        RunOneFrame();
    }

    private void DrawScene(Job job)
    {
        using var renderer = new SceneRenderer(GraphicsDevice);
        using var batch = new SpriteBatch(GraphicsDevice);
        using var own = new OwnDrawing(GraphicsDevice, batch, job.Batch);
        var cameras = job.Plan(all: false, scene =>
        {
            if (job.Change == "own")
                own.ReplaceSprites(scene);
            if (job.Replacement != null)
                DrawAndReload(scene, renderer, job);
        });
        if (!job.Batch)
        {
            renderer.Draw(cameras);
            return;
        }
        GraphicsDevice.Clear(cameras[0].Camera.Background.ToXna());
        foreach (CameraPlan camera in cameras)
        {
            batch.Begin(SpriteSortMode.FrontToBack, BlendState.AlphaBlend, SamplerState.PointClamp, null, null);
            renderer.Draw(camera, batch);
            batch.End();
        }
    }

    /// <summary>The collection lets the renderer dispose of the old textures while it draws the next frame.</summary>
    private static void DrawAndReload(Scene scene, SceneRenderer renderer, Job job)
    {
        renderer.Draw(scene.Plan(new(job.Size[0], job.Size[1])));
        foreach (string file in Directory.GetFiles(job.Replacement!))
            File.Copy(file, Path.Combine(Path.GetDirectoryName(job.Path)!, Path.GetFileName(file)), overwrite: true);
        scene.ReloadIfChanged();
        GC.Collect();
    }
}
