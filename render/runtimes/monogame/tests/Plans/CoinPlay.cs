using System.Collections.Generic;
using System.Linq;
using Coins;
using Standee;

namespace Tests;

/// <summary>Plays the example game, and says how it stands after each stretch. monogame.test.js judges that.</summary>
internal static class CoinPlay
{
    public static object Play(string bundle)
    {
        List<Vec3> bursts = [];
        var rules = new CoinRules(Project.Load(bundle)) { OnCoin = bursts.Add };
        int frame = 0;
        object Walk(double x, double z, double seconds)
        {
            Scene start = rules.Level;
            for (int end = frame + (int)(seconds * 60); frame < end && rules.Level == start; frame++)
            {
                rules.Update(new(x, z), 1.0 / 60);
                rules.Level.Plan(new(640, 360) { Time = frame / 60.0 });
            }
            Vec3 hero = rules.Level.Player!.Node.Position;
            return new
            {
                player = rules.Level.Player.Node.Id,
                hero = new[] { hero.X, hero.Z },
                score = rules.Score,
                bursts = bursts.Count,
                text = rules.Level.Find<TextNode>("Score")!.Text,
                coins = rules.Level.NodesOfClass("Coin").Count,
                slimes = rules.Level.FindAll<SpriteNode>("Body").Select(body => body.Clip).ToList(),
                gaps = rules.Level.FindAll("Slime").Select(slime => (slime.Position - hero).Length).ToList(),
                warnings = rules.Level.Warnings,
            };
        }
        return new[] { Walk(0, 0, 0.2), Walk(0, 0, 1), Walk(0, -1, 9), Walk(0, 1, 2), Walk(0, -1, 9) };
    }
}
