#include "app/tests/cli/Cli.h"

#include <QDir>

namespace standee::test {
namespace {

using namespace testing;

class CheckCommands : public Cli {
protected:
    void writeNodes(std::vector<std::string> nodes, const std::string& topLevel = {}) const {
        nodes.emplace_back(R"({"id": 9, "type": "camera", "name": "Main", "position": [0, 0, 10]})");
        folder.write("a.standee", sceneFile(nodes, topLevel));
    }

    std::vector<qint64> hitsAt(const QString& pixel) const {
        std::vector<qint64> ids;
        for (const QJsonValue hit : json({"explain", "a.standee", "--json", "--pixel", pixel})["hits"].toArray())
            ids.push_back(hit["id"].toInteger());
        return ids;
    }

    const std::string sign = R"({"id": 9007199254740991, "type": "sprite", "name": "Sign", "size": [2, 2]})";
};

TEST_F(CheckCommands, ExplainSeesThroughTheMiddleOfARing) {
    QImage ring(3, 3, QImage::Format_ARGB32);
    ring.fill(Qt::red);
    ring.setPixelColor(1, 1, Qt::transparent);
    ASSERT_TRUE(ring.save(pathOf("ring.png")));
    writeNodes({R"({"id": 1, "type": "sprite", "asset": "ring", "size": [3, 3], "pivot": [0.5, 0.5],
                    "position": [0, 0, 1], "rotation": [0, 90, 0], "facing": "screen"})",
                R"({"id": 2, "type": "sprite", "size": [6, 6], "pivot": [0.5, 0.5]})"},
               R"("assets": [{"id": "ring", "type": "image", "path": "ring.png"}])");
    EXPECT_THAT(hitsAt("740,360"), ElementsAre(1, 2));
    EXPECT_THAT(hitsAt("640,360"), ElementsAre(2));
    EXPECT_THAT(hitsAt("0,0"), IsEmpty());
}

TEST_F(CheckCommands, ExplainPrintsThePixelsOfTheExample) {
    writeExample();
    // The coin's feet are 24 across and 40 down from the top left corner.
    EXPECT_EQ(run({"explain", "a.standee", "--pixel", "24,32", "--json"}).out,
              R"({"hits": [{"id": 3, "camera": 2, "reason": "Coin has only the background behind it"}]})"
              "\n");
    EXPECT_THAT(run({"explain", "a.standee", "--pixel", "24,32"}).out, HasSubstr(R"("Coin" (node 3), drawn by "HUD")"));
    EXPECT_EQ(run({"explain", "a.standee", "--pixel", "24,32", "--camera", "Main"}).out,
              "Nothing is drawn here but the background of Main.\n");
    EXPECT_EQ(run({"explain", "a.standee", "--node", "4"}),
              Outcome(0, "Main sees Oak.\nHUD does not see Oak: its layer World is not in the camera's mask.\n", ""));
}

TEST_F(CheckCommands, ExplainSaysWhereTheLightComesFrom) {
    folder.write("a.standee",
                 R"({"format": "standee", "version": 2, "layers": [{"id": 0, "name": "World", "lit": true}],
        "light": {"direction": [0, -1, 0], "ambient": "#333333", "shadows": true},
        "assets": [{"id": "box", "type": "model", "path": "builtin:box"}],
        "nodes": [{"id": 1, "type": "sprite", "size": [4, 4], "pivot": [0.5, 0.5]},
                  {"id": 2, "type": "light", "name": "Torch", "position": [0, 0, 2], "range": 4},
                  {"id": 3, "type": "model", "name": "Roof", "asset": "box", "position": [0, 6, 0]},
                  {"id": 9, "type": "camera", "position": [0, 0, 10]}]})");
    const QJsonValue light = json({"explain", "a.standee", "--json", "--pixel", "640,360"})["hits"][0]["light"];
    EXPECT_EQ(light["shadedBy"]["id"], 3);
    EXPECT_EQ(light["lamps"][0]["id"], 2);
    EXPECT_THAT(numbersIn(light["sun"]), ElementsAre(0, 0, 0));
    EXPECT_THAT(numbersIn(light["total"]), AllOf(SizeIs(3), Each(DoubleNear(0.2 + 0.5625, 1e-3))));
    EXPECT_THAT(
        run({"explain", "a.standee", "--pixel", "640,360"}).out,
        HasSubstr("    The sun gives none: this is in the shadow of Roof.\n    The lamp Torch, 2 away, gives 0.56.\n"));
}

TEST_F(CheckCommands, ExplainTakesTheOrbit) {
    writeNodes({sign});
    const QJsonValue camera =
        json({"explain", "a.standee", "--node", "9007199254740991", "--orbit", "90", "--json"})["cameras"][0];
    EXPECT_EQ(camera["id"], 9);
    EXPECT_EQ(camera["seen"], false);
    EXPECT_EQ(camera["reason"], "Main does not see Sign: it is edge-on. Set the facing of Sign to upright.");
}

TEST_F(CheckCommands, AuditExitsWithOneWhenItFindsSomething) {
    writeNodes({sign});
    const std::string message = "Sign is seen edge-on, and shrinks to a sliver. Set the facing of Sign to upright.";
    EXPECT_EQ(run({"audit", "a.standee", "--json"}),
              Outcome(1,
                      R"({"findings": [{"kind": "edge-on", "nodes": [9007199254740991], "orbit": 90, "message": ")" +
                          message + "\"}]}\n",
                      ""));
    EXPECT_EQ(run({"audit", "a.standee", "--from", "-180", "--to", "0", "--step", "10"}),
              Outcome(1, "a.standee: edge-on at -90°: " + message + " [9007199254740991]\n", ""));
    EXPECT_EQ(run({"audit", "a.standee", "--to", "45", "--json"}), Outcome(0, "{\"findings\": []}\n", ""));
    EXPECT_EQ(run({"audit", "a.standee", "--to", "100", "--around", "0,0,10"}), silence) << "it only looks around";
    writeNodes({sign}, R"("orbit": {"to": 0})");
    EXPECT_EQ(run({"audit", "a.standee"}), silence);
    writeNodes({replaced(sign, "}", R"(, "intended": "edge-on"})")});
    EXPECT_EQ(run({"audit", "a.standee"}), silence);
}

TEST_F(CheckCommands, AuditWalksThePlayer) {
    const auto write = [this](const std::string& topLevel) {
        const std::vector<std::string> nodes{
            R"({"id": 1, "type": "camera", "position": [0, 5, 10]})", R"({"id": 2, "type": "group", "name": "Hero"})",
            R"({"id": 3, "type": "shape", "name": "Ledge", "position": [5, 0, 0], "size": [4, 1, 4]})",
            R"({"id": 4, "type": "shape", "name": "Door", "role": "trigger", "position": [5, 1, 0]})"};
        folder.write("a.standee", replaced(sceneFile(nodes, topLevel), R"("version": 1)", R"("version": 2)"));
    };
    write(R"("player": {"node": 2})");
    EXPECT_THAT(run({"audit", "a.standee"}),
                FieldsAre(1, StartsWith("a.standee: unreachable: Hero cannot walk to Door: Ledge is in the way"), ""));
    EXPECT_THAT(run({"audit", "a.standee", "--json"}),
                FieldsAre(1, StartsWith(R"({"findings": [{"kind": "unreachable", "nodes": [4], "point": [)"), ""));
    write(R"("player": {"node": 2, "step": 1})");
    EXPECT_EQ(run({"audit", "a.standee"}), silence);
    write({});
    EXPECT_EQ(run({"audit", "a.standee"}), silence);
}

TEST_F(CheckCommands, OnlyTheBillboardsSampleHasAFinding) {
    const QString samples = STANDEE_SOURCE_DIR "/resources/samples/";
    EXPECT_THAT(run({"audit", samples + "billboards.standee"}), FieldsAre(1, HasSubstr("Fixed is seen edge-on"), ""));
    QStringList others = QDir(samples).entryList({"*.standee"});
    others.removeOne("billboards.standee");
    ASSERT_GE(others.size(), 3);
    for (const QString& name : others)
        EXPECT_EQ(run({"audit", samples + name}), silence);
    ASSERT_EQ(run({"new", "a.standee"}), silence);
    EXPECT_EQ(run({"audit", "a.standee"}), silence);
}

TEST_F(CheckCommands, RefuseWrongCalls) {
    writeNodes({sign});
    EXPECT_THAT(run({"explain", "a.standee"}), endsWith(2, "--pixel X,Y or --node ID"));
    EXPECT_THAT(run({"explain", "a.standee", "--pixel", "3"}), endsWith(2, "--pixel needs two numbers"));
    EXPECT_THAT(run({"explain", "a.standee", "--pixel", "1280,0"}), endsWith(2, "outside the frame"));
    EXPECT_THAT(run({"explain", "a.standee", "--node", "Sign"}), endsWith(2, "--node needs a node's id"));
    EXPECT_THAT(run({"explain", "a.standee", "--node", "5"}), endsWith(1, "a.standee: there is no node 5"));
    EXPECT_THAT(run({"audit", "a.standee", "--step", "0"}), endsWith(2, "--step needs"));
    EXPECT_THAT(run({"audit", "a.standee", "--to", "far"}), endsWith(2, "--to needs a number"));
    EXPECT_THAT(run({"audit", "gone.standee"}), endsWith(1, "gone.standee"));
}

} // namespace
} // namespace standee::test
