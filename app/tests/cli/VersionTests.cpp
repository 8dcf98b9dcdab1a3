// resources/compatibility holds scenes as the first release saved them, and what that release planned for them. Every
// later release must open them and plan the same. Those files are frozen; this one is not.

#include "app/tests/cli/Cli.h"
#include "core/property/Tables.h"

#include <set>

namespace standee::test {
namespace {

const std::string compatibilityFolder = STANDEE_SOURCE_DIR "/resources/compatibility/";
const std::string keptScenes = compatibilityFolder + "0.1.0/scenes/";
const std::string keptFolder = keptScenes + "every-key/";
const std::string keptScene = keptFolder + "every-key.standee";

/// `actual` may have keys that `kept` does not.
void expectSamePlan(const QJsonValue& actual, const QJsonValue& kept, const std::string& place) {
    ASSERT_EQ(actual.type(), kept.type()) << place;
    if (kept.isObject()) {
        for (const QString& key : kept.toObject().keys())
            expectSamePlan(actual[key], kept[key], place + '.' + key.toStdString());
    } else if (kept.isArray()) {
        ASSERT_EQ(actual.toArray().size(), kept.toArray().size()) << place;
        for (int index = 0; index < kept.toArray().size(); ++index)
            expectSamePlan(actual[index], kept[index], place + '.' + std::to_string(index));
    } else if (kept.isDouble()) {
        EXPECT_NEAR(actual.toDouble(), kept.toDouble(), 1e-4) << place;
    } else {
        EXPECT_EQ(actual, kept) << place;
    }
}

TEST(Version1, TheKeptSceneUsesEveryKeyAndEveryChoice) {
    // The release's scene is frozen, so a key that came later goes in a scene in the folder of the next release.
    std::string text;
    for (const auto& file : std::filesystem::recursive_directory_iterator(compatibilityFolder))
        if (file.path().filename() == "every-key.standee")
            text += *readFile(file.path());
    const auto expectUsed = [&text](const auto&... tables) {
        const auto check = [&text](const PropertyInfo& property) {
            const std::string start = '"' + std::string(property.key) + "\": ";
            EXPECT_THAT(text, testing::HasSubstr(start));
            // The first choice is the default, which a file leaves out.
            for (size_t index = 1; index < property.choices.size(); ++index)
                EXPECT_THAT(text, testing::HasSubstr(start + '"' + std::string(property.choices[index].key) + '"'));
        };
        (std::ranges::for_each(tables, check), ...);
    };
    expectUsed(nodeTable(NodeType::Sprite), nodeTable(NodeType::Model), nodeTable(NodeType::Camera),
               assetTable(AssetType::Image), frameTable(), clipTable(), labelTable(), layerTable(), lightTable(),
               orbitTable(), headerTable(), nodeTable(NodeType::Instance), nodeTable(NodeType::Terrain),
               nodeTable(NodeType::Path), autotileTable(), tileTable(), tileLayerTable(), wallPaintTable(),
               nodeTable(NodeType::Lamp), fogTable(), assetTable(AssetType::Model));
    for (const auto* types : {&nodeTypes(), &assetTypes()})
        for (const Choice& type : *types)
            EXPECT_THAT(text, testing::HasSubstr(R"("type": ")" + std::string(type.key) + '"'));
}

TEST_F(Cli, AVersion1SceneOpensLosesNothingAndPlansAsItDid) {
    std::filesystem::copy(keptFolder, folder.path());
    EXPECT_EQ(run({"validate", "every-key.standee"}), silence);
    EXPECT_EQ(run({"format", "every-key.standee"}), silence);
    EXPECT_EQ(folder.read("every-key.standee"), *readFile(keptScene));
    const auto kept = [this](const std::string& name) {
        return QJsonDocument::fromJson(QByteArray::fromStdString(folder.read(name))).object();
    };
    ASSERT_EQ(kept("plan.json")["cameras"].toArray().size(), 3);
    expectSamePlan(json({"inspect", "every-key.standee", "--all"}), kept("plan.json"), "plan");
    ASSERT_EQ(kept("plan-orbited.json")["cameras"].toArray().size(), 3);
    expectSamePlan(json({"inspect", "every-key.standee", "--all", "--orbit", "170", "--time", "9"}),
                   kept("plan-orbited.json"), "orbited");
}

TEST_F(Cli, TheReleasedProjectOpensAndLosesNothing) {
    const std::string released = compatibilityFolder + "8fde3f3/";
    std::filesystem::copy(released, folder.path());
    for (const std::string name : {"every-key.standee-project", "every-key.standee", "lamp.standee", "gate.standee"}) {
        EXPECT_EQ(run({"validate", pathOf(name)}), silence) << name;
        EXPECT_EQ(run({"format", pathOf(name)}), silence) << name;
        EXPECT_EQ(folder.read(name), *readFile(released + name));
    }
}

TEST_F(Cli, TheNextReleasesSceneOpensAndLosesNothing) {
    const std::string text = *readFile(compatibilityFolder + "next/every-key.standee");
    folder.write("every-key.standee", text);
    EXPECT_EQ(run({"validate", "every-key.standee"}), silence);
    EXPECT_EQ(run({"format", "every-key.standee"}), silence);
    EXPECT_EQ(folder.read("every-key.standee"), text);
}

TEST_F(Cli, TheReleasesSamplesAndOtherScenesOpenLoseNothingAndPlanAsTheyDid) {
    std::filesystem::copy(keptScenes, folder.path(), std::filesystem::copy_options::recursive);
    const auto parsed = [](const std::string& text) {
        return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
    };
    const std::set<std::string> warnsOnPurpose{"rules/clips.standee", "rules/frames.standee", "rules/unknown.standee"};
    int count = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(keptScenes)) {
        if (!file.path().string().ends_with(".orbited.json"))
            continue;
        const std::string planName = file.path().lexically_relative(keptScenes).string();
        const std::string name = planName.substr(0, planName.find('.')) + ".standee", saved = folder.read(name);
        SCOPED_TRACE(name);
        const Outcome validated = run({"validate", pathOf(name)});
        EXPECT_EQ(validated.status, 0);
        EXPECT_EQ(validated == silence, !warnsOnPurpose.contains(name)) << validated.out << validated.err;
        EXPECT_EQ(run({"format", pathOf(name)}).status, 0);
        EXPECT_EQ(folder.read(name), saved);
        const QJsonObject kept = parsed(folder.read(planName));
        ASSERT_FALSE(kept["cameras"].toArray().isEmpty());
        expectSamePlan(parsed(run({"inspect", pathOf(name), "--all", "--orbit", "170", "--time", "9"}).out), kept,
                       "plan");
        ++count;
    }
    EXPECT_EQ(count, 34);
}

} // namespace
} // namespace standee::test
