#include "app/tools/shapes/ShapeTool.h"

#include "app/tools/shapes/ShapeHandles.h"
#include "app/tools/shapes/ShapeLines.h"

namespace standee {
namespace {

/// A new node has no parent.
Placement placementOfNew(const Node& node) {
    const Mat3 turn = rotationMatrix(node.rotation);
    return {node.position, {turn, turn}};
}

Vec2 cornerIn(const Placement& polygon, const Vec3& point) {
    return GroundPlane().along(roundOffNoise(polygon.stepToLocal(point - polygon.origin)));
}

std::optional<Vec3> levelPointAt(const Canvas& canvas, const Pointer& pointer, const Vec3& level) {
    const auto point = pointOnPlane(canvas.view(), pointer.pixel, level, Mat3(1)[canvas.upAxis()]);
    return point ? std::optional(canvas.snappedOn({*point}, pointer)) : std::nullopt;
}

bool addShapeNode(Document& document, const Node& node) {
    return document.add(Tr::tr("Draw shape"), [&](Transaction& transaction) { return NodeIds{transaction.add(node)}; });
}

} // namespace

ShapeTool::ShapeTool()
    : Tool({.id = "shape",
            .name = Tr::tr("Collision Shape"),
            .icon = "shape",
            .shortcut = Qt::Key_A,
            .tip = Tr::tr("Draws a box, a cylinder or a polygon that stops the player, or that it can enter."),
            .isBrush = true}) {}

ToolOptions ShapeTool::options() {
    const auto choice = [this](ShapeForm form, const char* id, const QString& name, const QString& tip) {
        return ToolOptions::Toggle{
            id, name, id, tip, &m_isForm.at(static_cast<size_t>(form)), {}, [this, form] { setForm(form); }};
    };
    return {
        .toggles = {choice(ShapeForm::Box, "shape-box", Tr::tr("Box"), Tr::tr("Drag from corner to corner.")),
                    choice(ShapeForm::Cylinder, "shape-cylinder", Tr::tr("Cylinder"),
                           Tr::tr("Drag from the middle outward.")),
                    choice(ShapeForm::Polygon, "shape-polygon", Tr::tr("Polygon"), Tr::tr("Click each corner.")),
                    {"shape-trigger", Tr::tr("Trigger"), "shape-trigger",
                     Tr::tr("New shapes do not stop the player, and tell the game when it is in them."), &m_isTrigger}},
        .numbers = {{"shape-height", Tr::tr("Height"), Tr::tr("Of new shapes, in units."), &m_height, 0, 1e6}},
        .commands = {{"finish-polygon", Tr::tr("Finish Polygon") + "\t↵", {}, [this] { m_drawing = {}; }}}};
}

void ShapeTool::setForm(ShapeForm form) {
    m_form = form;
    m_isForm = {};
    m_isForm.at(static_cast<size_t>(form)) = true;
    m_drawing = {};
}

Node ShapeTool::newShape(const Canvas& canvas, const Vec3& position) const {
    Node node = Node::named((m_isTrigger ? Tr::tr("Trigger") : Tr::tr("Solid")).toStdString(),
                            CollisionShape{.form = m_form,
                                           .role = m_isTrigger ? ShapeRole::Trigger : ShapeRole::Solid,
                                           .size = {1, m_height, 1}});
    node.position = roundOffNoise(position);
    // In a top-down scene it stands on the XY plane, with its top toward the camera.
    node.rotation.x = groundPlaneIn(canvas).isTopDown ? 90 : 0;
    return node;
}

Node ShapeTool::spannedShape(const Canvas& canvas, const Vec3& from, const Vec3& to, bool isSquare) const {
    const GroundPlane plane = groundPlaneIn(canvas);
    Vec2 way = plane.along(to - from);
    if (isSquare)
        way = glm::sign(way) * std::max(std::abs(way.x), std::abs(way.y));
    const bool isBox = m_form == ShapeForm::Box;
    Node node = newShape(canvas, isBox ? from + plane.pointAt(way / 2., 0) : from);
    // A drag along a line draws a thin wall.
    constexpr double minWidth = 0.1;
    const Vec2 width = glm::max(isBox ? glm::abs(way) : Vec2(canvas.rounded(2 * glm::length(way), from)), minWidth);
    node.edit<CollisionShape>().size = roundOffNoise({width.x, m_height, width.y});
    return node;
}

Drag ShapeTool::span(const Canvas& canvas, const Pointer& start, const Vec3& from) const {
    // A click sets down a shape that is one step of the grid wide.
    const auto node = std::make_shared<Node>(newShape(canvas, from));
    node->edit<CollisionShape>().size = {canvas.settings().gridStep, m_height, canvas.settings().gridStep};
    const auto hasMoved = std::make_shared<bool>(false);
    return {[=, this, &canvas](const Pointer& pointer) {
                *hasMoved = *hasMoved || glm::distance(pointer.pixel, start.pixel) >= dragThreshold;
                if (const std::optional<Vec3> to = levelPointAt(canvas, pointer, from); to && *hasMoved)
                    *node = spannedShape(canvas, from, *to, pointer.shift());
            },
            [=, &canvas] { addShapeNode(canvas.document(), *node); },
            [=, &canvas](QPainter& painter) {
                const CollisionShape& shape = *node->as<CollisionShape>();
                painter.setPen(QPen(colorOfRole(shape.role), 2));
                painter.drawLines(linesOfShape(canvas, {shape, placementOfNew(*node)}));
                paintLabel(painter, toQt(canvas.view().project(node->position)),
                           Tr::tr("%L1 × %L2").arg(shape.size.x).arg(shape.size.z));
            }};
}

std::vector<Vec3> ShapeTool::drawnCorners(const Canvas& canvas) const {
    const NodeId id = m_drawing.polygon;
    const Node* node = id != 0 && canvas.document().selection().active() == id ? canvas.scene().find(id) : nullptr;
    std::vector<Vec3> corners = m_drawing.firstCorners;
    if (const CollisionShape* shape = node ? node->as<CollisionShape>() : nullptr)
        for (const Vec2& point : shape->points)
            corners.push_back(canvas.stage().placement(canvas.scene().slotOf(id)).toWorld({point.x, 0, point.y}));
    return corners;
}

std::optional<Vec3> ShapeTool::aimedPoint(const Canvas& canvas, const Pointer& pointer) const {
    if (canvas.showsHud())
        return std::nullopt;
    if (const std::vector<Vec3> corners = drawnCorners(canvas); !corners.empty())
        return levelPointAt(canvas, pointer, corners.front());
    const std::optional<Footing> footing = canvas.footingAt(pointer.pixel);
    return footing ? std::optional(canvas.snappedOn(*footing, pointer)) : std::nullopt;
}

void ShapeTool::clickCorner(const Canvas& canvas, const Pointer& pointer, const Vec3& point) {
    std::vector<Vec3> corners = drawnCorners(canvas);
    const auto isUnderMouse = [&pointer](const std::optional<Vec2>& pixel) {
        constexpr double reach = 8;
        return pixel && glm::distance(*pixel, pointer.pixel) <= reach;
    };
    const auto isAimedAt = [&](const Vec3& corner) {
        return isUnderMouse(canvas.pixelOf(corner)) || glm::distance(corner, point) < 1e-6;
    };
    // The second click of a double click lands on the last corner.
    if (!corners.empty() &&
        (isAimedAt(corners.front()) || isAimedAt(corners.back()) || isUnderMouse(m_drawing.lastClick))) {
        if (corners.size() >= 3)
            m_drawing = {};
        return;
    }
    Document& document = canvas.document();
    corners.push_back(point);
    if (corners.size() < 3) {
        m_drawing = {.firstCorners = corners};
    } else if (corners.size() == 3) {
        Node node = newShape(canvas, (corners[0] + corners[2]) / 2.);
        for (const Vec3& corner : corners)
            node.edit<CollisionShape>().points.push_back(cornerIn(placementOfNew(node), corner));
        m_drawing = {.polygon = addShapeNode(document, node) ? document.selection().active() : 0};
    } else {
        const Vec2 added = cornerIn(canvas.stage().placement(canvas.scene().slotOf(m_drawing.polygon)), point);
        document.edit(Tr::tr("Add point"), [&](Transaction& transaction) {
            transaction.update(m_drawing.polygon,
                               [&](Node& node) { node.edit<CollisionShape>().points.push_back(added); });
        });
    }
    m_drawing.lastClick = pointer.pixel;
}

Drag ShapeTool::press(const Canvas& canvas, const Pointer& pointer) {
    const std::optional<Vec3> point = aimedPoint(canvas, pointer);
    if (point && m_form != ShapeForm::Polygon)
        return span(canvas, pointer, *point);
    if (point)
        clickCorner(canvas, pointer, *point);
    return {};
}

Handles ShapeTool::handles(const Canvas& canvas) const {
    const Selection& selection = canvas.document().selection();
    const Slot slot = canvas.scene().slotOf(selection.active());
    return selection.size() == 1 && canvas.canPick(slot) && drawnCorners(canvas).empty() ? shapeHandles(canvas, slot)
                                                                                         : Handles();
}

void ShapeTool::paintCursor(QPainter& painter, const Canvas& canvas, const Pointer& pointer) const {
    std::vector<Vec3> corners = drawnCorners(canvas);
    const std::optional<Vec3> aimed = aimedPoint(canvas, pointer);
    if (aimed && m_form == ShapeForm::Polygon && !handleAt(handles(canvas), pointer.pixel))
        corners.push_back(*aimed);
    const QColor color = colorOfRole(m_isTrigger ? ShapeRole::Trigger : ShapeRole::Solid);
    for (size_t index = 0; index < corners.size(); ++index)
        if (const std::optional<Vec2> pixel = canvas.pixelOf(corners[index]))
            Handle{.knob = roundKnob(*pixel, 4),
                   .color = color,
                   .guide = pathThrough(canvas.outlineOf({corners[index], corners[(index + 1) % corners.size()]}))}
                .paint(painter, false);
}

QString ShapeTool::hint(const Canvas& canvas, const ShortcutText& /*shortcutText*/) const {
    if (canvas.showsHud())
        return Tr::tr("A shape cannot be drawn on the HUD.");
    if (m_form == ShapeForm::Box)
        return Tr::tr("Drag on the ground from corner to corner. Shift makes a square, and Ctrl snaps.");
    if (m_form == ShapeForm::Cylinder)
        return Tr::tr("Drag on the ground from the middle outward. Ctrl snaps.");
    return drawnCorners(canvas).size() < 3 ? Tr::tr("Click each corner. Ctrl snaps.")
                                           : Tr::tr("Click to add a corner. Double-click or Enter finishes.");
}

} // namespace standee
