#include "app/tools/ScatterTool.h"

#include "app/document/PartQueries.h"
#include "app/tools/ScatterGround.h"
#include "core/bake/Derived.h"
#include "core/edit/SceneConventions.h"
#include "core/edit/Spacing.h"

#include <random>

namespace standee {
namespace {

constexpr double minRadius = 0.05, maxLength = 1e6;

/// The positions that new copies must avoid: every standing node or, for floor tiles, other copies of them.
Spacing obstacles(const Canvas& canvas, const std::vector<Subtree>& contents, double distance, bool paintsFlat) {
    Spacing spacing(distance);
    const auto ground = groundLayer(canvas.scene());
    const bool flat = isFloor(canvas, contents.front().front(), paintsFlat);
    for (const Slot slot : canvas.stage().sequence()) {
        if (canvas.shows(slot) && terrainMaking(canvas.scene(), slot) == noSlot &&
            (flat ? isCopyOfAny(canvas.scene()[slot], contents) : canvas.stage()[slot].layer != ground))
            spacing.add(onGround(canvas.stage()[slot].origin, canvas.upAxis()));
    }
    return spacing;
}

} // namespace

ScatterTool::ScatterTool(std::shared_ptr<BrushMode> mode)
    : CopyBrush({.id = "scatter",
                 .name = Tr::tr("Scatter"),
                 .icon = "scatter",
                 .shortcut = Qt::SHIFT | Qt::Key_B,
                 .tip = Tr::tr("Paints a mix of the selected assets or nodes over the ground."),
                 .isBrush = true},
                std::move(mode)) {}

ToolOptions ScatterTool::options() {
    const auto resize = [this](double factor) {
        return [this, factor] { m_radius = std::clamp(snapped(m_radius * factor, 0.01), minRadius, maxLength); };
    };
    ToolOptions all = CopyBrush::options();
    all.toggles.push_back(
        {"random-flip", Tr::tr("Flip"), "distribute", Tr::tr("Scatter mirrors half of its copies."), &m_randomFlip});
    all.toggles.push_back({"same-tile", Tr::tr("Same Tile"), "same-tile",
                           Tr::tr("Scatter keeps to the kind of tile on which the stroke began."), &m_keepsToTile});
    all.numbers = {
        {"radius", Tr::tr("Radius"), Tr::tr("The size of the brush, in units."), &m_radius, minRadius, maxLength},
        {"spacing", Tr::tr("Spacing"), Tr::tr("No copy comes nearer than this to anything that stands."), &m_spacing,
         0.01, maxLength},
        {"scale-spread", Tr::tr("Scale ±%"), Tr::tr("How much larger or smaller a copy may be."), &m_scaleSpread, 0,
         0.9, 100}};
    all.commands = {{"larger-brush", Tr::tr("Larger Radius"), Qt::Key_BracketRight, resize(1.25)},
                    {"smaller-brush", Tr::tr("Smaller Radius"), Qt::Key_BracketLeft, resize(0.8)}};
    return all;
}

QString ScatterTool::paintingHint(const ShortcutText& shortcutText) const {
    return Tr::tr("Drag to scatter. Shift+drag erases. %1 and %2 change the radius.")
        .arg(shortcutText("smaller-brush"), shortcutText("larger-brush"));
}

Drag ScatterTool::paintStroke(const Canvas& canvas, const Pointer& start, const std::vector<Subtree>& contents) {
    const auto spacing = std::make_shared<Spacing>(obstacles(canvas, contents, m_spacing, isFlat()));
    const auto random = std::make_shared<std::mt19937>(std::random_device{}());
    const auto ground = std::make_shared<ScatterGround>(canvas, start.pixel, contents,
                                                        ScatterGround::Options{m_spacing / 4, m_keepsToTile});
    return addingStroke(
        canvas, Tr::tr("Scatter"), start, [=, this, &canvas](const Pointer& pointer, std::vector<Subtree>& added) {
            const int up = canvas.upAxis();
            const auto centre = ground->centreAt(pointer.pixel);
            if (!centre)
                return;
            const auto chance = [&random] { return std::uniform_real_distribution(0., 1.)(*random); };
            const double attempts = std::clamp(3 * std::pow(m_radius / m_spacing, 2), 4., 500.);
            for (int attempt = 0; attempt < attempts; ++attempt) {
                Vec3 point = *centre + alongGround(cosSin(chance() * 360) * std::sqrt(chance()) * m_radius, up);
                point = {canvas.rounded(point.x, *centre), canvas.rounded(point.y, *centre),
                         canvas.rounded(point.z, *centre)};
                if (!spacing->isFree(onGround(point, up)))
                    continue;
                const std::optional<Vec3> planted = ground->plantingPoint(point + Mat3(1)[up] * m_radius);
                if (!planted)
                    continue;
                spacing->add(onGround(point, up));
                Node& top = added.emplace_back(contents[(*random)() % contents.size()]).front();
                top.scale = roundOffNoise(top.scale * snapped(1 + (2 * chance() - 1) * m_scaleSpread, 0.01));
                top.position = positionOfCopy(canvas, top, *planted);
                if (m_randomFlip && top.as<Sprite>() && chance() < 0.5)
                    top.edit<Sprite>().flipX = !top.as<Sprite>()->flipX;
            }
        });
}

Drag ScatterTool::eraseStroke(const Canvas& canvas, const Pointer& start, const std::vector<Subtree>& contents) {
    const auto toRemove = std::make_shared<NodeIds>();
    const auto copies = std::make_shared<std::vector<std::pair<NodeId, Vec3>>>();
    const Document& document = canvas.document();
    for (const Slot slot : canvas.scene().documentOrder())
        if (const Node& node = canvas.scene()[slot]; isCopyOfAny(node, contents) && canvas.stage()[slot].visible &&
                                                     canvas.canPick(slot) && !isClosedPart(document, slot) &&
                                                     !document.selection().contains(node.id))
            copies->emplace_back(node.id, canvas.stage()[slot].origin);
    const auto note = [=, this, &canvas](const Pointer& pointer) {
        const std::optional<Vec3> centre = canvas.surfaceAt(pointer.pixel);
        if (!centre)
            return;
        const int up = canvas.upAxis();
        for (const auto& copy : *copies)
            if (glm::length(onGround(copy.second - *centre, up)) <= m_radius && canvas.scene().find(copy.first))
                toRemove->push_back(copy.first);
    };
    return stroke(canvas, Tr::tr("Erase"), start, note,
                  [toRemove](Transaction& transaction) { eraseCopies(transaction, std::exchange(*toRemove, {})); });
}

void ScatterTool::paintCursor(QPainter& painter, const Canvas& canvas, const Pointer& pointer) const {
    const auto centre = canvas.surfaceAt(pointer.pixel);
    if (!centre)
        return;
    std::vector<Vec3> circle;
    for (int degrees = 0; degrees < 360; degrees += 6)
        circle.push_back(*centre + alongGround(cosSin(degrees) * m_radius, canvas.upAxis()));
    QColor color = erases(pointer) ? toQt(overlay_color::axes[0]) : overlay_color::plain;
    color.setAlpha(44);
    const QPainterPath path = pathThrough(canvas.outlineOf(circle), true);
    Handle{path, path, color}.paint(painter, false);
}

} // namespace standee
