// Uses the calls for nodes, drawings, reloading and packed files.

#include <standee/Runtime.h>

using namespace standee::runtime;

bool usesNodes(const char* path) {
    const Scene::FileReader read = [](const std::string& file) -> std::optional<std::string> {
        if (file != "pack/scene.standee")
            return std::nullopt;
        return R"({"format": "standee", "version": 1, "nodes": [{"id": 1, "type": "camera", "position": [0, 0, 9]}]})";
    };
    const Scene packed("pack", read), loose(path);
    const Node holder = packed.spawn("group");
    Node hero = loose.spawn("sprite").set("name", "Hero").setProperty("speed", 9);
    hero = hero.reparent(holder).reparent(packed, false).reparent(holder, true);
    const Node::Painter painter = [](const Node::Painting& at) {
        return (void)(at.drawing == at.camera || at.world == at.view || at.projection[0] == at.time);
    };
    const Node trail = hero.attach(painter), sparks = packed.addDrawing("Default", 5, painter);
    packed.reload();
    const Scene::Reloaded reloaded = loose.reloadIfChanged();
    const Draw last = packed.plan().cameras.at(0).draws.back();
    try {
        hero.clipLength("walk");
        return false;
    } catch (const Error&) {
        return !reloaded.changed && reloaded.error.empty() && last.isDrawing() && last.id == sparks.id() && trail &&
               holder.find("Hero") == hero && holder.findAll("Hero") == packed.findAll("Hero") &&
               hero.field<double>("speed") == 9 && hero.bounds().value()[1][1] == 1 && packed.endedClips(1).empty() &&
               Project("pack", read).levels().size() == 1;
    }
}
