#include "app/ui/orbit/OrbitPreview.h"

#include "core/edit/Arrange.h"
#include "core/edit/SceneConventions.h"

namespace standee {
namespace {

/// `sign` is 1 to apply the rotation and −1 to undo it.
Viewpoint turned(Viewpoint viewpoint, const OrbitOffset& turn, double sign) {
    const Vec3 local = (viewpoint.target - turn.around) * viewpoint.turn();
    viewpoint.rotation += Vec3(-turn.elevation, turn.degrees, 0) * sign;
    viewpoint.target = turn.around + viewpoint.turn() * local;
    return viewpoint;
}

} // namespace

OrbitPreview::OrbitPreview(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace) {
    m_timer.setInterval(20);
    connect(&m_timer, &QTimer::timeout, this, &OrbitPreview::advance);
    workspace.onChange(this, [this](const Changes& changes) {
        if (changes.replaced) {
            m_timer.stop();
            m_inSceneView = {};
            m_sceneRange.reset();
            m_settings = {.throughGame = m_settings.throughGame, .speed = m_settings.speed};
        }
        if (changes.header)
            syncRangeFromScene();
        if (changes.header || (changes.selection && m_settings.throughGame && m_settings.centre == Centre::Selection))
            apply();
    });
}

void OrbitPreview::syncRangeFromScene() {
    const OrbitRange& range = m_workspace.document.scene().header().orbit;
    if (std::exchange(m_sceneRange, range) == range)
        return;
    const OrbitRange shown = range.from == range.to ? OrbitRange{} : range;
    m_settings.from = shown.from;
    m_settings.to = shown.to;
}

Vec3 OrbitPreview::centre() const {
    const Document& document = m_workspace.document;
    if (m_settings.centre == Centre::Point)
        return m_settings.point;
    if (m_settings.centre == Centre::Selection && !document.selection().empty())
        return centreOf(document.scene(), document.selection().ids());
    return document.scene().header().orbit.around;
}

void OrbitPreview::change(const std::function<void(Settings&)>& edit) {
    constexpr double farthest = 3600, steepest = 90;
    edit(m_settings);
    m_settings.from = std::clamp(m_settings.from, -farthest, farthest);
    m_settings.to = std::clamp(m_settings.to, -farthest, farthest);
    m_settings.speed = std::clamp(m_settings.speed, 1., farthest);
    m_settings.elevation = std::clamp(m_settings.elevation, -steepest, steepest);
    apply();
}

void OrbitPreview::apply() {
    const OrbitOffset turn = isTurned() ? OrbitOffset{m_settings.angle, m_settings.elevation, centre()} : OrbitOffset{};
    const OrbitOffset inGame = m_settings.throughGame ? turn : OrbitOffset{};
    const OrbitOffset inSceneView = m_settings.throughGame ? OrbitOffset{} : turn;
    if (inGame != m_workspace.tools().gameOrbit)
        m_workspace.changeTools([&inGame](ToolSettings& tools) { tools.gameOrbit = inGame; });
    if (inSceneView != m_inSceneView) {
        // Undo only the preview's own rotation, which keeps any navigation that the user has done meanwhile.
        const Viewpoint before =
            turned(m_workspace.navigator.viewpoint(), std::exchange(m_inSceneView, inSceneView), -1);
        m_workspace.navigator.setViewpoint(turned(before, inSceneView, 1));
    }
    onChanged();
}

void OrbitPreview::setPlaying(bool playing) {
    m_sinceTick.start();
    if (playing)
        m_timer.start();
    else
        m_timer.stop();
    onChanged();
}

void OrbitPreview::advance() {
    const auto [low, high] = std::minmax(m_settings.from, m_settings.to);
    const double step = m_settings.speed * static_cast<double>(m_sinceTick.restart()) / 1000;
    const double next = m_settings.angle + step * m_direction;
    if (high - low >= 360) {
        m_direction = 1;
        m_settings.angle = low + std::fmod(std::max(next - low, 0.), high - low);
    } else {
        m_direction = next >= high ? -1 : next <= low ? 1 : m_direction;
        m_settings.angle = std::clamp(next, low, high);
    }
    apply();
}

void OrbitPreview::reset() {
    m_timer.stop();
    m_settings.angle = m_settings.elevation = 0;
    apply();
}

void OrbitPreview::showAuditAngle(double degrees, const NodeIds& nodes) {
    m_timer.stop();
    m_settings.throughGame = true;
    m_settings.centre = Centre::Scene;
    m_settings.angle = degrees;
    m_settings.elevation = 0;
    apply();
    Stage& stage = m_workspace.document.stage();
    const std::vector<Slot> cameras = frameStage(stage, gameRequest(m_workspace.tools(), {}));
    if (cameras.empty() || (m_workspace.navigator.isFlat() && degrees == 0))
        return;
    const View seen = viewOf(stage, cameras.front());
    Viewpoint viewpoint = Viewpoint::of(seen, groundAxis(stage.scene()));
    for (const NodeId id : nodes)
        if (const Slot slot = stage.scene().slotOf(id);
            hudCameraAbove(stage.scene(), slot) == noSlot && seen.depthOf(stage[slot].origin) > 0)
            viewpoint.widenToShow(stage[slot].origin, m_workspace.navigator.size());
    m_workspace.navigator.setViewpoint(viewpoint);
}

glm::ivec2 OrbitPreview::frameSize() const {
    return m_settings.throughGame ? m_workspace.document.scene().header().resolution : m_workspace.navigator.size();
}

FramePlan OrbitPreview::planAt(Stage& stage, double angle) const {
    ToolSettings tools = m_workspace.tools();
    tools.gameOrbit = {angle, m_settings.elevation, centre()};
    if (m_settings.throughGame)
        return planFrame(stage, gameRequest(tools, {}));
    const Viewpoint before = turned(m_workspace.navigator.viewpoint(), m_inSceneView, -1);
    View view = turned(before, tools.gameOrbit, 1).view(frameSize());
    if (const Slot camera = worldCamera(stage.scene()); camera != noSlot)
        view.camera.background = stage.scene()[camera].as<Camera>()->background;
    Canvas canvas(m_workspace.document, tools);
    canvas.showScene(view, 0);
    return {frameSize(), {canvas.plan()}};
}

} // namespace standee
