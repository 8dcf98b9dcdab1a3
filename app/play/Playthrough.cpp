#include "app/play/Playthrough.h"

#include "app/base/Tr.h"
#include "core/edit/Arrange.h"

namespace standee {
namespace {

/// A longer frame counts as this long, so that a stall does not throw the player across the level.
constexpr double maxFrameSeconds = 0.1;
constexpr double orbitDegreesPerSecond = 90;
constexpr double noticeLingerSeconds = 2;

} // namespace

Playthrough::Playthrough(const std::string& levelName, const PreparedScene& first, LevelSource source)
    : m_source(std::move(source)), m_level(std::make_unique<PlayedLevel>(levelName, first)) {
    m_level->pose(m_time);
}

void Playthrough::advance(const PlayInput& input, double seconds) {
    seconds = std::min(seconds, maxFrameSeconds);
    m_time += seconds;
    m_level->orbitBy(input.orbit * orbitDegreesPerSecond * seconds);
    if (!m_level->isInTrigger(m_noticedTrigger))
        m_noticeSeconds -= seconds;
    for (const NodeId trigger : m_level->walk(input.walk, seconds))
        if (enter(trigger))
            break;
    m_level->pose(m_time);
}

FramePlan Playthrough::plan() {
    return planFrame(m_level->stage(), {.options = {.time = m_time}});
}

bool Playthrough::enter(NodeId trigger) {
    const Scene& scene = m_level->scene();
    m_notice = noticeOf(scene, scene.node(trigger));
    m_noticedTrigger = trigger;
    m_noticeSeconds = noticeLingerSeconds;
    const std::optional<NodeReference> destination = destinationOf(scene, scene.node(trigger), m_level->name());
    if (!destination)
        return false;
    if (const Status arrived = travelTo(*destination); !arrived) {
        m_notice.problem =
            Tr::tr("Play cannot go to the level %1: %2.").arg(toQt(destination->level), toQt(arrived.error()));
        return false;
    }
    m_noticedTrigger = 0;
    return true;
}

Status Playthrough::travelTo(const NodeReference& destination) {
    const Result<std::shared_ptr<const PreparedScene>> source = m_source(destination.level);
    if (!source)
        return source.error();
    const BakedScene& scene = (*source)->baked();
    if (const Text why = whyUnplayable(scene); !why.empty())
        return why;
    if (!scene.find(destination.node))
        return Text::tr("it has no node %1").arg(destination.node);
    m_level = std::make_unique<PlayedLevel>(destination.level, **source);
    m_level->putPlayerAt(originOf(scene, destination.node));
    return Done{};
}

} // namespace standee
