using System;
using System.IO;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;
using Microsoft.Xna.Framework.Input;
using Standee;
using Standee.Xna;

namespace StandeeGame;

/// <summary>
/// Shows the scene, and orbits with ← and →. This file is yours: once changed, exports leave it alone.
/// </summary>
internal class SceneGame : Game
{
    private const double DegreesPerSecond = 90;

    private readonly GraphicsDeviceManager graphics;
    private readonly Scene scene = Scene.Load(Path.Combine(AppContext.BaseDirectory, "Content/Standee/scene.standee"));
    private SceneRenderer? renderer;

    public SceneGame()
    {
        graphics = new GraphicsDeviceManager(this)
        {
            GraphicsProfile = GraphicsProfile.HiDef,
            PreferredBackBufferWidth = scene.Resolution.Width,
            PreferredBackBufferHeight = scene.Resolution.Height,
            PreferredDepthStencilFormat = DepthFormat.Depth24,
        };
        Window.AllowUserResizing = true;
        IsMouseVisible = true;
    }

    /// <summary>In degrees.</summary>
    public double Orbit { get; set; }

    private static void Main()
    {
        using var game = new SceneGame();
        game.Run();
    }

    protected override void LoadContent() => renderer = new SceneRenderer(GraphicsDevice);

    protected override void Dispose(bool disposing)
    {
        if (disposing)
        {
            renderer?.Dispose();
            ((IDisposable)graphics).Dispose();
        }
        base.Dispose(disposing);
    }

    protected override void Update(GameTime gameTime)
    {
        KeyboardState keys = Keyboard.GetState();
        double seconds = gameTime.ElapsedGameTime.TotalSeconds;
        if (keys.IsKeyDown(Keys.Left))
            Orbit -= DegreesPerSecond * seconds;
        if (keys.IsKeyDown(Keys.Right))
            Orbit += DegreesPerSecond * seconds;
        if (keys.IsKeyDown(Keys.Escape))
            Exit();
        base.Update(gameTime);
    }

    protected override void Draw(GameTime gameTime)
    {
        Viewport frame = GraphicsDevice.Viewport;
        renderer?.Draw(scene.Plan(new(frame.Width, frame.Height)
        {
            Time = gameTime.TotalGameTime.TotalSeconds,
            Orbit = Orbit
        }));
        base.Draw(gameTime);
    }
}
