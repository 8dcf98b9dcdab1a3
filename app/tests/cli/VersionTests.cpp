// version-1/ holds a scene as the first release saves it, and what that release planned for it. Every later release
// must open it and plan the same, so those files are added to and never changed.

#include "app/tests/cli/Cli.h"
#include "core/property/Tables.h"

namespace standee::test {
namespace {

const std::string keptFolder = STANDEE_SOURCE_DIR "/app/tests/cli/version-1/";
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
    const std::string text = *readFile(keptScene);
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
               orbitTable(), headerTable());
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

} // namespace
} // namespace standee::test
