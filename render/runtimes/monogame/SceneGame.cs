using System;
using System.IO;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;
using Microsoft.Xna.Framework.Input;
using Standee;
using Standee.Xna;

namespace StandeeGame;

/// <summary>
/// Shows the scene, or a project's first level, and orbits with ← and →. This file is yours: once changed, exports
/// leave it alone.
/// </summary>
internal class SceneGame : Game
{
    private const double DegreesPerSecond = 90;
    private const string Bundle = "Content/Standee";

    private readonly GraphicsDeviceManager graphics;
    /// <summary>Under dotnet run this is the export's own folder, so each export shows in the running game.</summary>
    private readonly Project project =
        Project.Load(Directory.Exists(Bundle) ? Bundle : Path.Combine(AppContext.BaseDirectory, Bundle));
    private Scene scene;
    private SceneRenderer? renderer;

    public SceneGame()
    {
        scene = project.LoadLevel(project.Levels[0]);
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
        scene.ReloadIfChanged();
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
