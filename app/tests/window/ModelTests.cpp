#include "app/tests/window/ArtWindow.h"

namespace standee::test {
namespace {

class ModelWindow : public ArtWindow {
protected:
    /// Writes that many models of a red and blue square, and returns their assets. The first is named "0".
    std::string writeModels(int count) const {
        writeStrip("skin.png", {red, blue});
        folder.write("a.mtl", "newmtl m\nmap_Kd skin.png\n");
        std::string assets;
        for (int index = 0; index < count; ++index) {
            const std::string name = std::to_string(index);
            folder.write(name + ".obj", "mtllib a.mtl\nv -9 -9 0\nv 9.1 -9 0\nv 9.1 9 0\nv -9 9 0\nvt 0 0\nvt 0.99 0\n"
                                        "usemtl m\nf 1/1 2/2 3/2 4/1\n");
            assets += QString(R"(%1{"id": "%2", "type": "model", "path": "%2.obj"})")
                          .arg(index == 0 ? "" : ", ", toQt(name))
                          .toStdString();
        }
        return assets;
    }

    const std::string node = R"({"id": 2, "type": "model", "asset": "0", "unlit": true})";
};

TEST_F(ModelWindow, TheInspectorSetsAModelsFilterAndUndoTakesItBack) {
    openWith(writeModels(1), node);
    EXPECT_EQ(middleOfGame(), red);
    click(thumbnail("0"));
    click(field<QComboBox>("filter"));
    key("Down");
    key("Return");
    EXPECT_EQ(asset("0").modelFilter, ModelFilter::Linear);
    waitFor([this] { return middleOfGame().b > 64; });
    EXPECT_THAT(saved(), testing::HasSubstr(R"("filter": "linear")"));
    key("ctrl+z");
    waitForColor(red);
}

TEST_F(ModelWindow, TheWindowRunsWhileModelsAreConvertedAndNeedNotWaitForThem) {
    const std::string assets = writeModels(60);
    QTimer user;
    QString shown;
    QObject::connect(&user, &QTimer::timeout, [&shown] {
        if (const QWidget* dialog = QApplication::activeModalWidget(); dialog && shown.isEmpty()) {
            shown = dialog->findChild<QLabel*>()->text();
            if (!shown.isEmpty())
                dialog->findChild<QPushButton*>()->click();
        }
    });
    user.start(1);
    openWith(assets, node);
    EXPECT_THAT(shown.toStdString(), testing::HasSubstr("of 60"));
    EXPECT_EQ(scene().header().assets.size(), 60U);
    waitFor([this] { return document().assets().diagnostics().empty(); });
    waitForColor(red);
    EXPECT_TRUE(document().history().isClean());
}

} // namespace
} // namespace standee::test
