#pragma once

#include "app/document/OpenProject.h"
#include "app/tests/window/AskingWindow.h"
#include "core/prefab/PrefabEdits.h"

#include <QtWidgets>

namespace standee::test {

/// A window that can open a project of two levels. Both show the project's tree, and so does the prefab in the mill.
class ProjectWindow : public AskingWindow {
protected:
    static constexpr NodeId treeId = 10, groveId = 11, partId = 7;
    static constexpr LayerId propsLayer = 3;

    static std::string levelText(const std::string& nodes, const std::string& project = "game.standee-project") {
        return R"({"format": "standee", "version": 2, "project": ")" + project +
               R"(", "resolution": [640, 360], "nodes": [)" + nodes + "]}";
    }

    static std::string groveText(const std::string& tint = "#ffffff") {
        return levelText(R"({"id": 7, "type": "sprite", "asset": "tree", "layer": 3, "tint": ")" + tint + "\"}",
                         "../game.standee-project");
    }

    static std::string millText(const std::string& more = {}) {
        return levelText(cameraText("#402080") + R"(, {"id": 10, "type": "sprite", "asset": "tree", "layer": 3},)" +
                         R"({"id": 11, "type": "instance", "asset": "grove", "position": [3, 0, 0]})" + more);
    }

    void writeProject() {
        writeImage("art/tree.png", {16, 32}, Qt::darkGreen);
        folder.write("game.standee-project",
                     R"({"format": "standee-project", "version": 1, "levels": ["town.standee", "mill.standee"],)"
                     R"("layers": [{"id": 0, "name": "World"}, {"id": 3, "name": "Props"}], "assets": [)"
                     R"({"id": "tree", "type": "image", "path": "art/tree.png", "pixelsPerUnit": 8},)"
                     R"({"id": "grove", "type": "prefab", "path": "prefabs/grove.standee"}], "studio": "kept"})");
        folder.write("town.standee", levelText(cameraText("#80c0ff") +
                                               R"(, {"id": 10, "type": "sprite", "name": "Oak", "asset": "tree"})"));
        folder.write("mill.standee", millText());
        folder.write("prefabs/grove.standee", groveText());
    }

    void openFile(const std::string& name) {
        key("ctrl+o");
        type(pathOf(name));
    }

    void openGame() {
        writeProject();
        openFile("game.standee-project");
    }

    void show(const QString& row) { click(itemIn("level-list", row)); }
    std::string shown() const { return document().level().file.stem().string(); }

    void deleteNode(NodeId id) {
        document().select({id});
        find("scene-view")->setFocus();
        key("Delete");
    }

    void renameTree(const QString& name) {
        document().selectParts({{"tree"}});
        waitFor([this] { return find("inspector")->findChild<QWidget*>("id") != nullptr; });
        click(field("id"));
        key("ctrl+a");
        type(name);
    }

    /// Gives the tree one frame and one clip, which has this name.
    void nameClip(const std::string& name) {
        document().edit("Clips", [&name](Transaction& transaction) {
            transaction.updateAsset("tree", [&name](Asset& asset) {
                asset.frames = {{.name = "a", .rect = {0, 0, 8, 8}}};
                asset.clips = {{.name = name, .directions = {{"a"}}}};
            });
        });
    }

    void makePrefabOf(NodeId id, const std::string& name) {
        ASSERT_TRUE(document().tryEditAuthored("Make Prefab", [&](Transaction& transaction) -> Status {
            const Result<NodeId> made = makePrefab(transaction, document().assetFolder(), {id}, name, {0, 0, 0});
            return made ? Status(Done{}) : made.error();
        }));
    }

    /// The first sprite that an instance has made.
    const Node& firstPart() const {
        const BakedScene& baked = document().scene();
        for (const Slot slot : baked.documentOrder())
            if (baked.isGenerated(slot) && baked[slot].as<Sprite>())
                return baked[slot];
        throw std::runtime_error("no instance has a sprite");
    }
    Color partTint() const { return firstPart().as<Sprite>()->tint; }

    void tintPrefab(Color tint) {
        const NodeId part = firstPart().id;
        document().setOpenInstance(document().scene().node(part).parent);
        document().edit("Tint", [&](Transaction& transaction) {
            transaction.update(part, [tint](Node& node) { node.edit<Sprite>().tint = tint; });
        });
        document().setOpenInstance(0);
    }

    /// Throws when the file does not open.
    Scene onDisk(const std::string& name) const {
        LoadedScene loaded = readSceneFile(folder.path() / name);
        if (!loaded.scene)
            throw std::runtime_error(loaded.diagnostics.front().inFile(name).str());
        return std::move(*loaded.scene);
    }

    std::vector<std::string> levelsOnDisk(const std::string& name = "game.standee-project") const {
        const LoadedProject loaded = readProjectFile(folder.path() / name);
        if (!loaded.project)
            throw std::runtime_error(loaded.diagnostics.front().inFile(name).str());
        return loaded.project->levels;
    }

    bool exists(const std::string& name) const { return std::filesystem::exists(folder.path() / name); }
    std::string toast() const { return find<QLabel>("toast")->text().toStdString(); }

private:
    static std::string cameraText(const std::string& background) {
        return R"({"id": 1, "type": "camera", "name": "Main", "position": [0, 2, 8], "background": ")" + background +
               "\"}";
    }
};

} // namespace standee::test
