#pragma once

#include "app/tests/window/Yard.h"

#include <QtWidgets>

namespace standee::test {

/// The yard, with two instances of a lamp: a white post two units tall, and a yellow glow on top of it.
class Lamps : public Yard {
protected:
    static constexpr NodeId leftId = 10, rightId = 11, postId = 1, glowId = 2;
    static constexpr Color glowColor{255, 255, 0};
    static constexpr auto lampAsset = R"({"id": "lamp", "type": "prefab", "path": "prefabs/lamp.standee"})";

    void SetUp() override {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): Yard::SetUp would open the yard without its lamps.
        Window::SetUp();
        folder.write(
            "prefabs/lamp.standee",
            sceneFile(
                {R"({"id": 1, "type": "sprite", "name": "Post", "size": [1, 2], "facing": "upright"})",
                 R"({"id": 2, "type": "sprite", "name": "Glow", "position": [0, 2, 0], "size": [2, 1], "tint": "#ffff00", "facing": "upright"})"}));
        openLamps();
    }
    /// `members` go on the left lamp.
    void openLamps(const std::string& members = {}, const std::string& assets = lampAsset) {
        std::string text = yard();
        const auto insertAfter = [&text](std::string_view mark, const std::string& added) {
            text.insert(text.find(mark) + mark.size(), added);
        };
        text.replace(text.find(R"("version": 1)"), std::string_view(R"("version": 1)").size(), R"("version": 2)");
        if (text.find(R"("assets": [)") == std::string::npos)
            insertAfter(R"("version": 2,)", R"("assets": [],)");
        insertAfter(R"("assets": [)", assets);
        insertAfter(
            R"("nodes": [)",
            R"({"id": 10, "type": "instance", "name": "Left", "asset": "lamp", "position": [-1.5, 0, 3])" + members +
                R"(}, {"id": 11, "type": "instance", "name": "Right", "asset": "lamp", "position": [2, 0, 3]},)");
        open(text);
        ASSERT_TRUE(scene().find(leftId));
    }

    const BakedScene& baked() const { return document().scene(); }
    static NodeId part(NodeId instance, NodeId local) { return generatedId(instance, local); }
    Color tintOf(NodeId instance, NodeId local) const { return baked().node(part(instance, local)).as<Sprite>()->tint; }
    size_t partCount(NodeId instance) const { return baked().madeBy(baked().slotOf(instance)).size(); }
    const std::vector<Override>& overrides(NodeId id) const { return scene().node(id).as<Instance>()->overrides; }
    /// A point that no handle of a gizmo covers.
    QPoint onGlow(NodeId instance) const { return inScene(scene().node(instance).position + Vec3(-0.7, 2.7, 0)); }
    QString toast() const { return find<QLabel>("toast")->text(); }
    /// Clicks the entry of the menu that is open.
    void pick(const QString& text) {
        waitFor([] { return QApplication::activePopupWidget() != nullptr; });
        const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* action : menu->actions())
            if (action->iconText() == text) {
                const QPoint at = menu->mapToGlobal(menu->actionGeometry(action).center());
                input(moveTo(at + QPoint(9, 0)));
                click(at);
                return;
            }
        throw std::runtime_error("the menu has no " + text.toStdString());
    }
};

} // namespace standee::test
