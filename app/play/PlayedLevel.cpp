#include "app/play/PlayedLevel.h"

#include "core/edit/SceneConventions.h"

namespace standee {
namespace {

/// Generated nodes become nodes like any other, so that Play can move the parts of an instance.
Scene editableCopyOf(const SceneTree& baked) {
    std::vector<Node> nodes;
    nodes.reserve(baked.nodeCount() + 1);
    for (const Slot slot : baked.documentOrder())
        nodes.push_back(baked[slot]);
    return {baked.header(), std::move(nodes)};
}

} // namespace

Text whyUnplayable(const SceneTree& scene) {
    const NodeId player = scene.header().player.node;
    if (player == 0)
        return Text::tr("it has no player");
    if (!scene.find(player))
        return Text::tr("its player, node %1, does not exist").arg(player);
    for (const Slot camera : scene.cameras())
        if (scene.isWithin(scene.slotOf(player), camera))
            return Text::tr("its player, %1, is a camera or hangs from one").arg(scene.node(player).mention());
    if (worldCamera(scene) == noSlot)
        return Text::tr("no camera shows its world");
    return {};
}

PlayedLevel::PlayedLevel(std::string name, const PreparedScene& source)
    : m_name(std::move(name)), m_scene(editableCopyOf(source.baked())), m_assets(source.assets()) {
    putPlayerAt(m_avatar.position());
}

bool PlayedLevel::isInTrigger(NodeId trigger) const {
    return std::ranges::find(m_triggers, trigger) != m_triggers.end();
}

void PlayedLevel::putPlayerAt(const Vec3& position) {
    // In a top-down scene, the player's Z only orders it among the layers.
    const GroundPlane plane = m_world.plane();
    const Vec3 wanted = plane.isTopDown ? Vec3(plane.along(position), m_avatar.position().z) : position;
    m_avatar.putAt(move(m_world, m_body, wanted, Vec3(0)).position);
    m_triggers = triggersAt(m_world, m_body, m_avatar.position());
}

std::vector<NodeId> PlayedLevel::walk(const Vec2& keys, double seconds) {
    const Vec2 direction = m_camera.groundDirection(keys);
    const Vec3 delta = m_world.plane().pointAt(direction * m_scene.header().player.speed * seconds, 0);
    // The body covers its whole way when it moves by a diameter at a time, so no speed skips a thin trigger.
    const auto moves = static_cast<int>(std::clamp(std::ceil(glm::length(delta) / (2 * m_body.radius)), 1., 256.));
    std::vector<NodeId> entered;
    for (int index = 0; index < moves; ++index) {
        m_avatar.walkTo(move(m_world, m_body, m_avatar.position(), delta / static_cast<double>(moves)).position);
        std::vector<NodeId> touched = triggersAt(m_world, m_body, m_avatar.position());
        std::ranges::set_difference(touched, m_triggers, std::back_inserter(entered));
        m_triggers = std::move(touched);
    }
    m_avatar.advance(direction, seconds);
    return entered;
}

void PlayedLevel::pose(double time) {
    Transaction transaction(m_scene);
    m_avatar.pose(transaction, m_stage, time);
    // The camera comes second, because it may be the player's child.
    m_camera.pose(transaction, m_avatar.shownPosition());
    transaction.commit();
    m_stage.update(m_scene.takeChanges());
}

} // namespace standee
