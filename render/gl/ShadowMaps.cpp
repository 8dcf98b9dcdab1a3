#include "render/gl/ShadowMaps.h"

#include "render/gl/TextureUnits.h"

#include <algorithm>

namespace standee {
namespace {

constexpr glm::ivec4 wholeMap{0, 0, ShadowMap::side, ShadowMap::side};
/// Past this many changes, their rectangle is most of a map.
constexpr size_t mostListedChanges = 1024;

bool isEmptyArea(const glm::ivec4& area) {
    return area.x >= area.z || area.y >= area.w;
}

bool isSameMap(const View& one, const View& other) {
    return one.eye == other.eye && one.back == other.back && one.camera == other.camera;
}

/// The texels of the map that the box may cover.
glm::ivec4 texelsUnder(const Bounds& box, const View& view) {
    const Vec3 half = (box.max - box.min) / 2.;
    const Vec2 reach(glm::dot(glm::abs(view.right), half), glm::dot(glm::abs(view.up), half));
    const Vec2 middle = Vec2(view.toView(box.centre())) + view.halfSize;
    const Vec4 texels = Vec4(middle - reach, middle + reach) / view.pixelSizeAt(0) + Vec4(-1, -1, 2, 2);
    return glm::clamp(texels, 0., double{ShadowMap::side});
}

std::array<HalfSpace, 4> regionOver(const glm::ivec4& area, const View& view) {
    const Vec4 edges = Vec4(area) * view.pixelSizeAt(0) - Vec4(view.halfSize, view.halfSize);
    const Vec2 eye(glm::dot(view.eye, view.right), glm::dot(view.eye, view.up));
    return {HalfSpace{view.right, -eye.x - edges.x}, HalfSpace{view.up, -eye.y - edges.y},
            HalfSpace{-view.right, eye.x + edges.z}, HalfSpace{-view.up, eye.y + edges.w}};
}

bool changesFrame(const Animation& animation, double from, double to) {
    for (size_t direction = 0; direction < animation.directions.size(); ++direction)
        if (animation.pictureAt(direction, from) != animation.pictureAt(direction, to))
            return true;
    return false;
}

} // namespace

std::vector<DrawnMap> ShadowMaps::update(const Stage& stage, const Plan& plan, const Lighting& lighting,
                                         const DrawCasters& drawCasters) {
    Followed& scene = m_scenes[stage];
    follow(scene, stage, lighting, plan.time);
    std::vector<DrawnMap> maps;
    for (const ShadowMap& map :
         shadowMapsFor(plan.view, lighting.towardSun, scene.bounds.of(plan.view.camera.cullingMask)))
        maps.push_back({map});
    makeRoom({&scene, plan.camera, maps.size()});
    ++m_updateCount;
    // Those that are held already are claimed first, so that no new one takes their layer.
    for (Held& held : m_layers)
        if (held.owner == scene.serial &&
            std::ranges::any_of(maps, [&held](const DrawnMap& each) { return isSameMap(each.map.view, held.view); }))
            held.lastUse = m_updateCount;
    for (DrawnMap& each : maps) {
        const size_t layer = layerFor(scene.serial, each.map.view);
        each.layer = static_cast<int>(layer);
        if (!isEmptyArea(m_layers[layer].stale))
            redraw(layer, stage, plan.time, lighting.litLayers, drawCasters);
    }
    bindTextureTo(unit::shadowMaps, GL_TEXTURE_2D_ARRAY, m_texture);
    glBindSampler(unit::shadowMaps, 0);
    return maps;
}

void ShadowMaps::follow(Followed& scene, const Stage& stage, const Lighting& lighting, double time) {
    m_changes.clear();
    const bool isListed = scene.bounds.follow(stage, m_changes);
    const MissedChanges changes = stage.log().catchUp(scene.position);
    if (changes.all)
        scene.animated.reset(0);
    scene.animated.setCapacity(stage.slotCount());
    const auto note = [&](Slot slot) {
        if (stage[slot].drawable.animation && castsShadow(stage[slot], allLayers))
            scene.animated.insert(slot);
        else
            scene.animated.erase(slot);
    };
    for (Slot slot = 0; changes.all && slot < stage.slotCount(); ++slot)
        note(slot);
    for (const Slot slot : changes.slots)
        note(slot);
    if (time != scene.time)
        addNewFrames(scene, stage, lighting, time);
    if (!isListed || scene.litLayers != lighting.litLayers || m_changes.size() > mostListedChanges)
        scene.serial = ++m_lastSerial;
    scene.time = time;
    scene.litLayers = lighting.litLayers;
    markStale(scene.serial);
}

void ShadowMaps::addNewFrames(const Followed& scene, const Stage& stage, const Lighting& lighting, double time) {
    std::pair<const Animation*, double> last{};
    bool hasNewFrame = false;
    scene.animated.forEach([&](Slot slot) {
        if (m_changes.size() > mostListedChanges)
            return;
        const Item& item = stage[slot];
        if (const std::pair playing(item.drawable.animation, stage.clipTime(item, time));
            std::exchange(last, playing) != playing)
            hasNewFrame = changesFrame(*playing.first, stage.clipTime(item, scene.time), playing.second);
        if (hasNewFrame && castsShadow(item, lighting.litLayers))
            m_changes.push_back({scene.bounds.ofSlot(slot), item.layer});
    });
}

void ShadowMaps::markStale(uint64_t owner) {
    for (Held& held : m_layers)
        for (size_t index = 0; held.owner == owner && index < m_changes.size(); ++index) {
            const DrawnBounds::Change& change = m_changes[index];
            const glm::ivec4 area = texelsUnder(change.box, held.view);
            if (isEmptyArea(area) || (held.view.camera.cullingMask & layerBit(change.layer)) == 0)
                continue;
            held.stale = isEmptyArea(held.stale)
                             ? area
                             : glm::ivec4(std::min(held.stale.x, area.x), std::min(held.stale.y, area.y),
                                          std::max(held.stale.z, area.z), std::max(held.stale.w, area.w));
        }
}

void ShadowMaps::makeRoom(const Viewer& viewer) {
    // Each layer takes 16 MB.
    constexpr size_t viewersInTurn = 4, mostLayers = 8;
    m_lastViewers.insert(m_lastViewers.begin(), viewer);
    m_lastViewers.resize(std::min(m_lastViewers.size(), viewersInTurn));
    size_t layers = 0;
    for (auto each = m_lastViewers.begin(); each != m_lastViewers.end(); ++each) {
        const auto isSame = [each](const Viewer& other) {
            return other.scene == each->scene && other.camera == each->camera;
        };
        layers += std::none_of(m_lastViewers.begin(), each, isSame) ? each->mapCount : 0;
    }
    layers = std::min(layers, mostLayers);
    if (layers <= m_layers.size())
        return;
    m_layers.assign(layers, {});
    glBindTexture(GL_TEXTURE_2D_ARRAY, m_texture);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT24, ShadowMap::side, ShadowMap::side,
                 static_cast<GLsizei>(layers), 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, nullptr);
    for (const auto& [name, value] : {std::pair{GL_TEXTURE_MIN_FILTER, GL_LINEAR},
                                      {GL_TEXTURE_MAG_FILTER, GL_LINEAR},
                                      {GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE},
                                      {GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE},
                                      {GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE},
                                      {GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL}})
        glTexParameteri(GL_TEXTURE_2D_ARRAY, static_cast<GLenum>(name), value);
    glBindTexture(GL_TEXTURE_2D_ARRAY, 0);
}

size_t ShadowMaps::layerFor(uint64_t owner, const View& view) {
    auto found = std::ranges::find_if(
        m_layers, [&](const Held& held) { return held.owner == owner && isSameMap(held.view, view); });
    if (found == m_layers.end()) {
        found = std::ranges::min_element(m_layers, {}, &Held::lastUse);
        *found = {owner, m_updateCount, view, wholeMap};
    }
    return static_cast<size_t>(found - m_layers.begin());
}

void ShadowMaps::redraw(size_t layer, const Stage& stage, double time, LayerMask litLayers,
                        const DrawCasters& drawCasters) {
    const View& view = m_layers[layer].view;
    const glm::ivec4 area = std::exchange(m_layers[layer].stale, glm::ivec4(0));
    GLint target = 0, source = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &source);
    glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    glFramebufferTextureLayer(GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, m_texture, 0, static_cast<GLint>(layer));
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    glViewport(0, 0, ShadowMap::side, ShadowMap::side);
    (area == wholeMap ? glDisable : glEnable)(GL_SCISSOR_TEST);
    glScissor(area.x, area.y, area.z - area.x, area.w - area.y);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glClearDepth(1);
    glClear(GL_DEPTH_BUFFER_BIT);
    const auto region = regionOver(area, view);
    stage.index().findCasters(stage, {region, view.camera.cullingMask}, litLayers, m_casters);
    drawCasters({.view = view, .time = time}, m_casters);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, static_cast<GLuint>(target));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, static_cast<GLuint>(source));
}

} // namespace standee
