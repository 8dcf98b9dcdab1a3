#include "app/tools/ReferenceArrows.h"

#include "app/document/GameDataQueries.h"
#include "app/tools/Outlines.h"
#include "core/classes/FieldReferences.h"
#include "core/classes/FieldValues.h"

namespace standee {
namespace {

/// In pixels. An arrow stops this far from a node, which leaves its marker clear.
constexpr double arrowGap = 13;

void paintArrow(QPainter& painter, QLineF line, const QColor& color, bool isBold) {
    const double head = isBold ? 12 : 9, length = line.length();
    if (length < 2 * arrowGap + head)
        return;
    const QPointF along = (line.p2() - line.p1()) / length, across(-along.y() * head * 0.45, along.x() * head * 0.45);
    const QPointF tip = line.p2() - along * arrowGap, neck = tip - along * head;
    line = {line.p1() + along * arrowGap, neck};
    const QPainterPath point = pathThrough({tip, neck + across, neck - across}, true);
    const double width = isBold ? 2.6 : 1.5;
    painter.setPen(QPen(overlay_color::shadow, width + 1.8));
    painter.drawLine(line);
    painter.strokePath(point, QPen(overlay_color::shadow, 1.8));
    // The dashes tell it from the arrows that move a node.
    painter.setPen(QPen(color, width, Qt::DashLine));
    painter.drawLine(line);
    painter.fillPath(point, color);
}

} // namespace

void ReferenceArrows::collect(const Document& document) {
    // More than this could not be told apart.
    constexpr size_t maxArrows = 5000;
    const SceneTree& scene = document.scene();
    m_revision = document.revision();
    m_arrows.clear();
    if (scene.header().classes.empty())
        return;
    const std::string ownLevel = shownLevelName(document);
    for (const Slot slot : scene.documentOrder()) {
        const ClassDefinition* definition = classOf(scene[slot], scene.header());
        if (!definition || m_arrows.size() >= maxArrows)
            continue;
        for (HeldReference& held : referencesOf(scene[slot], scene.header())) {
            if (held.target.level == ownLevel)
                held.target.level.clear();
            m_arrows.push_back({scene[slot].id, held.target, toQt(definition->color).rgb(), toQt(held.property)});
        }
    }
}

void ReferenceArrows::paint(QPainter& painter, const Canvas& canvas) {
    const Document& document = canvas.document();
    // A drag moves the ends of the arrows, and never changes which there are.
    if (m_revision != document.revision() && !document.isInGesture())
        collect(document);
    const SceneTree& scene = canvas.scene();
    std::unordered_map<NodeId, int> stubsOf;
    for (const Arrow& arrow : m_arrows) {
        const Slot from = scene.slotOf(arrow.from), to = arrow.to.level.empty() ? scene.slotOf(arrow.to.node) : from;
        if (from == noSlot || to == noSlot || !canvas.shows(from) || !canvas.shows(to))
            continue;
        const Vec3 start = canvas.stage()[from].origin;
        const bool isSelected =
            document.selection().contains(arrow.from) || document.selection().contains(scene[to].id);
        if (arrow.to.level.empty()) {
            QList<QLineF> lines;
            addLine(lines, canvas, start, canvas.stage()[to].origin);
            for (const QLineF& line : lines) {
                paintArrow(painter, line, arrow.color, isSelected);
                if (isSelected && line.length() > 8 * arrowGap)
                    paintLabel(painter, line.center() + QPointF(0, 5), arrow.field, arrow.color.lighter(130));
            }
        } else if (const std::optional<Vec2> pixel = canvas.pixelOf(start)) {
            // What is in another level has no place in this view, so a short arrow leads to its name.
            const QPointF end = toQt(*pixel + Vec2(44, -44 - 22 * stubsOf[arrow.from]++));
            paintArrow(painter, {toQt(*pixel), end}, arrow.color, isSelected);
            paintLabel(painter, end - QPointF(0, 12), describeTarget(document, arrow.to), arrow.color.lighter(130));
        }
    }
}

} // namespace standee
