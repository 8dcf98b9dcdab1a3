using System;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;
using Microsoft.Xna.Framework.Input;
using Standee;
using Standee.Xna;

namespace Coins;

/// <summary>
/// The window: the arrow keys walk, and a collected coin bursts into sparks that the game draws itself.
/// </summary>
internal sealed class CoinGame : Game
{
    private const double SparkSeconds = 0.6;
    private const int Sparks = 12;

    private readonly GraphicsDeviceManager graphics;
    private readonly CoinRules rules;
    private SceneRenderer renderer = null!;
    private SpriteBatch batch = null!;
    private Texture2D white = null!;
    private double time;

    private CoinGame(string bundle)
    {
        rules = new(Project.Load(bundle)) { OnCoin = Burst };
        graphics = new(this)
        {
            GraphicsProfile = GraphicsProfile.HiDef,
            PreferredBackBufferWidth = rules.Level.Resolution.Width,
            PreferredBackBufferHeight = rules.Level.Resolution.Height,
            PreferredDepthStencilFormat = DepthFormat.Depth24,
        };
        Window.AllowUserResizing = true;
    }

    private static int Main(string[] args)
    {
        if (args is not [string bundle])
        {
            Console.Error.WriteLine("Give the folder of the exported bundle of resources/samples/coins.");
            return 2;
        }
        using var game = new CoinGame(bundle);
        game.Run();
        return 0;
    }

    protected override void LoadContent()
    {
        (renderer, batch, white) = (new(GraphicsDevice), new(GraphicsDevice), new(GraphicsDevice, 1, 1));
        white.SetData(new[] { Color.White });
    }

    protected override void UnloadContent()
    {
        foreach (IDisposable each in new IDisposable[] { renderer, batch, white })
            each.Dispose();
    }

    protected override void Update(GameTime gameTime)
    {
        KeyboardState keys = Keyboard.GetState();
        int Axis(Keys less, Keys more) => (keys.IsKeyDown(more) ? 1 : 0) - (keys.IsKeyDown(less) ? 1 : 0);
        time = gameTime.TotalGameTime.TotalSeconds;
        rules.Update(new(Axis(Keys.Left, Keys.Right), Axis(Keys.Up, Keys.Down)), gameTime.ElapsedGameTime.TotalSeconds);
        if (keys.IsKeyDown(Keys.Escape))
            Exit();
        base.Update(gameTime);
    }

    protected override void Draw(GameTime gameTime)
    {
        Viewport frame = graphics.GraphicsDevice.Viewport;
        renderer.Draw(rules.Level.Plan(new(frame.Width, frame.Height) { Time = time }));
        base.Draw(gameTime);
    }

    /// <summary>On the layer World, the sparks pass behind the hero and in front of what is farther away.</summary>
    private void Burst(Vec3 middle)
    {
        double start = time;
        rules.Level.AddToLayer("World", at => PaintSparks(at, (time - start) / SparkSeconds)).Position = middle;
    }

    /// <summary><paramref name="age"/> runs from 0 to 1.</summary>
    private void PaintSparks(PaintArgs at, double age)
    {
        if (age >= 1)
        {
            at.Node.Remove();
            return;
        }
        batch.Begin(SpriteSortMode.Deferred, BlendState.AlphaBlend, null, DepthStencilState.DepthRead, null);
        for (int index = 0; index < Sparks; index++)
        {
            var (sin, cos) = Math.SinCos(Math.Tau * index / Sparks);
            Vec2 pixel = at.Pixel + new Vec2(cos, sin) * ((0.3 + age) * at.PixelsPerUnit);
            batch.Draw(white, pixel.ToXna(), null, Color.Gold, MathF.PI / 4, new(0.5f, 0.5f),
                (float)(0.2 * (1 - age) * at.PixelsPerUnit), SpriteEffects.None, (float)at.Depth);
        }
        batch.End();
    }
}
