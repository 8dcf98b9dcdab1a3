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
    private static void Main()
    {
        using var game = new Pictures();
        game.RunOneFrame();
    }

    protected override void Draw(GameTime gameTime)
    {
        foreach (Job job in Job.FromInput())
        {
            var (width, height) = (job.Size[0], job.Size[1]);
            PresentationParameters window = GraphicsDevice.PresentationParameters.Clone();
            (window.BackBufferWidth, window.BackBufferHeight) = (width, height);
            if (job.Path == null)
            {
                Orbit = job.Orbit;
                base.Draw(new GameTime(System.TimeSpan.FromSeconds(job.Time), default));
            }
            else
            {
                GraphicsDevice.Reset(window);
                DrawScene(job);
            }
            var pixels = new byte[width * height * 4];
            GraphicsDevice.GetBackBufferData(pixels);
            File.WriteAllBytes(job.Picture!, pixels);
        }
    }

    private void DrawScene(Job job)
    {
        using var renderer = new SceneRenderer(GraphicsDevice);
        if (!job.Batch)
        {
            renderer.Draw(job.Plan(all: false));
            return;
        }
        using var batch = new SpriteBatch(GraphicsDevice);
        var cameras = job.Plan(all: false);
        GraphicsDevice.Clear(cameras[0].Camera.Background.ToXna());
        foreach (CameraPlan camera in cameras)
        {
            batch.Begin(SpriteSortMode.FrontToBack, BlendState.AlphaBlend, SamplerState.PointClamp, null, null);
            renderer.Draw(camera, batch);
            batch.End();
        }
    }
}
