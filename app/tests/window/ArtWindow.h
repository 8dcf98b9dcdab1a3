#pragma once

#include "app/tests/window/Window.h"
#include <QtWidgets>

namespace standee::test {

constexpr Color yellow{255, 255, 0};

/// A scene whose camera sees little but the square from -1 to 1 in XY, with art of a few flat colours.
class ArtWindow : public Window {
protected:
    /// Cells of 8 × 8 texels, from left to right.
    void writeStrip(const std::string& name, const std::vector<Color>& colors) const {
        QImage strip(8 * static_cast<int>(colors.size()), 8, QImage::Format_ARGB32);
        for (int x = 0; x < strip.width(); ++x)
            for (int y = 0; y < strip.height(); ++y)
                strip.setPixelColor(x, y, toQt(colors[static_cast<size_t>(x / 8)]));
        folder.write(name, "");
        ASSERT_TRUE(strip.save(pathOf(name)));
    }

    /// art/hero.atlas and its strip, with a frame for each colour.
    void writeSheet(const std::vector<std::pair<std::string, Color>>& frames) const {
        std::string atlas = "hero.png\n";
        std::vector<Color> colors;
        for (const auto& [name, color] : frames) {
            atlas += name + "\nbounds: " + std::to_string(8 * colors.size()) + ", 0, 8, 8\n";
            colors.push_back(color);
        }
        writeStrip("art/hero.png", colors);
        folder.write("art/hero.atlas", atlas);
    }

    void openWith(const std::string& assets, const std::string& node = {}) {
        std::vector<std::string> nodes{R"({"id": 1, "type": "camera", "position": [0, 0, 5]})"};
        if (!node.empty())
            nodes.push_back(node);
        open(sceneFile(nodes, R"("resolution": [160, 120], "assets": [)" + assets + ']'));
    }

    /// Node 2, which fills the middle of the game's frame.
    static std::string spriteWith(const std::string& members) {
        return R"({"id": 2, "type": "sprite", "size": [2, 2], "pivot": [0.5, 0.5], "facing": "screen", )" + members +
               '}';
    }

    /// Has `standee import` read the sheet, and opens a scene in which node 2 shows it.
    void openSheet(const std::string& members) {
        folder.write("b.standee", sceneFile({}));
        ASSERT_EQ(run({"import", "b.standee", "art/hero.atlas"}), silence);
        const QString asset = toQt(folder.read("b.standee")).split('\n').filter("\"image\"").at(0);
        openWith(asset.toStdString(), spriteWith(R"("asset": "hero", )" + members));
    }

    Color middleOfGame() const { return gameFrame().at(80, 60); }
    void waitForColor(Color color) const {
        waitFor([&] { return middleOfGame() == color; });
    }

    const Asset& asset(const std::string& id) const {
        const Asset* found = scene().header().asset(id);
        return found ? *found : throw std::runtime_error("no asset is named " + id);
    }

    std::vector<std::string> listed() const {
        const QAbstractItemModel& model = *find<QListView>("asset-list")->model();
        std::vector<std::string> names(static_cast<size_t>(model.rowCount()));
        for (int row = 0; std::string & name : names)
            name = model.index(row++, 0).data().toString().toStdString();
        return names;
    }

    QPoint thumbnail(const QString& name) const { return itemIn("asset-list", name); }
    void press(QDialogButtonBox::StandardButton which) {
        click(QApplication::activeModalWidget()->findChild<QDialogButtonBox*>()->button(which));
    }
    /// Types over what a spin box holds, and leaves the dialog open.
    void fill(const QString& name, int value) {
        click(find(name)->findChild<QLineEdit*>());
        input("key ctrl+a type " + QString::number(value));
        key("Tab");
    }
};

} // namespace standee::test
