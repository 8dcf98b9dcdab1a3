#include "app/tests/import/AsepriteWriter.h"
#include "app/tests/window/ArtWindow.h"

namespace standee::test {
namespace {

TEST_F(ArtWindow, SavingInAsepriteUpdatesFramesAndClips) {
    const auto save = [this](Color first, Color second, const std::string& tag) {
        const std::string bytes = ase::file({}, {{ase::layer(), ase::dot(0, first), tag}, {ase::dot(0, second)}});
        folder.write("art/hero.aseprite", bytes);
    };
    save(red, green, ase::tag("idle", 1, 1));
    folder.write("b.standee", sceneFile({}));
    ASSERT_EQ(run({"import", "b.standee", "art/hero.aseprite"}), silence);
    openWith(toQt(folder.read("b.standee")).split('\n').filter("\"image\"").at(0).toStdString(),
             spriteWith(R"("asset": "hero", "clip": "idle")"));
    waitForColor(green);

    save(red, blue, ase::tag("idle", 1, 1));
    waitForColor(blue);
    save(yellow, blue, ase::tag("idle", 0, 0));
    waitForColor(yellow);

    folder.write("art/hero.aseprite", folder.read("art/hero.aseprite").substr(0, 150));
    waitFor([this] { return find<QLabel>("toast")->text().contains("byte 150"); });
    EXPECT_EQ(asset("hero").frames.size(), 2U);
    save(green, blue, ase::tag("idle", 0, 0));
    waitForColor(green);
}

} // namespace
} // namespace standee::test
