#include "app/ui/overlays/CheckOverlay.h"

#include "app/codecs/Images.h"
#include "app/tools/Handle.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"
#include "render/check/Overlays.h"
#include "render/plan/Facing.h"

#include <QOpenGLWidget>
#include <QPainter>

namespace standee {

CheckOverlay::CheckOverlay(Workspace& workspace, Actions& actions, QWidget* sceneView)
    : QWidget(sceneView), m_workspace(workspace) {
    setObjectName("check-overlay");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    lower();
    sceneView->findChild<QOpenGLWidget*>()->lower();
    hide();

    QMenu* menu = actions.menu("overlays");
    const auto toggleAxes = [this] {
        m_showsAxes = !m_showsAxes;
        invalidate();
    };
    actions.add(menu, {.id = "show-axes",
                       .text = Tr::tr("Billboard &Axes"),
                       .icon = "billboard",
                       .tip = Tr::tr("Shows each billboard's right in red, its up in green and its front in blue."),
                       .run = toggleAxes,
                       .checked = [this] { return m_showsAxes; }});
    const auto addColorMode = [&](ActionSpec spec, ColorMode mode) {
        spec.run = [this, mode] {
            m_colorMode = m_colorMode == mode ? ColorMode::None : mode;
            invalidate();
        };
        spec.checked = [this, mode] { return m_colorMode == mode; };
        actions.add(menu, spec);
    };
    addColorMode(
        {"show-overdraw", Tr::tr("&Overdraw"), "duplicate", {}, Tr::tr("Shows how many times each pixel is filled.")},
        ColorMode::Overdraw);
    addColorMode({"show-layers", Tr::tr("Colour by &Layer"), "layers"}, ColorMode::Layers);

    workspace.onChange(this, [this](const Changes&) { invalidate(); });
    connect(&workspace, &Workspace::viewMoved, this, &CheckOverlay::invalidate);
    connect(&workspace, &Workspace::toolsChanged, this, &CheckOverlay::invalidate);
    sceneView->installEventFilter(this);
}

bool CheckOverlay::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
        invalidate();
    }
    return false;
}

void CheckOverlay::invalidate() {
    m_picture = {};
    setVisible(m_showsAxes || m_colorMode != ColorMode::None);
    update();
}

void CheckOverlay::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (m_colorMode != ColorMode::None) {
        paintColors(painter);
        paintLegend(painter);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_showsAxes)
        paintAxes(painter);
}

void CheckOverlay::paintColors(QPainter& painter) {
    const Canvas& canvas = m_workspace.canvas();
    if (m_picture.isNull())
        m_picture = toQImage(
            (m_colorMode == ColorMode::Overdraw ? overdrawPicture : layerPicture)(canvas.stage(), canvas.plan()));
    painter.setOpacity(m_colorMode == ColorMode::Overdraw ? 0.9 : 0.65);
    painter.drawImage(rect(), m_picture);
    painter.setOpacity(1);
}

void CheckOverlay::paintLegend(QPainter& painter) const {
    std::vector<std::pair<Color, QString>> entries;
    if (m_colorMode == ColorMode::Overdraw) {
        for (const Color color : overdrawScale())
            entries.emplace_back(color, QString("%L1×").arg(entries.size() + 1));
        entries.back().second = Tr::tr("%1 or more").arg(entries.back().second);
    } else {
        for (const Layer& layer : m_workspace.document.scene().header().layers)
            entries.emplace_back(colorOfLayer(layer.id), toQt(layer.name));
    }
    const int line = fontMetrics().height() + 2;
    int widest = 0;
    for (const auto& [color, text] : entries)
        widest = std::max(widest, fontMetrics().horizontalAdvance(text));
    QRect row(14, 56, widest + line + 4, line);
    painter.fillRect(row.adjusted(-6, -4, 4, line * (static_cast<int>(entries.size()) - 1) + 4), overlay_color::shadow);
    painter.setPen(overlay_color::plain);
    for (const auto& [color, text] : entries) {
        painter.fillRect(row.x(), row.y() + 3, line - 6, line - 6, toQt(color));
        painter.drawText(row.adjusted(line, 0, 0, 0), Qt::AlignVCenter, text);
        row.translate(0, line);
    }
}

void CheckOverlay::paintAxes(QPainter& painter) const {
    // More would be a blur, so only the nearest get them.
    constexpr qsizetype maxShown = 1500;
    constexpr double pixelsLong = 26;
    const Canvas& canvas = m_workspace.canvas();
    const Stage& stage = canvas.stage();
    const std::vector<Draw>& draws = canvas.plan().draws;
    std::array<QList<QLineF>, 3> lines;
    for (auto draw = draws.rbegin(); draw != draws.rend() && lines[0].size() < maxShown; ++draw) {
        const Item& item = stage[draw->slot];
        const Sprite* sprite = item.drawable.sprite;
        const auto foot = sprite && sprite->isBillboard() ? canvas.pixelOf(item.origin) : std::nullopt;
        if (!foot)
            continue;
        const QuadAxes axes =
            quadAxes(sprite->facing, sprite->tilt, item.origin, stage.poseOf(item).rotation, canvas.view());
        const Mat3 steps =
            Mat3(axes.right, axes.up, glm::cross(axes.right, axes.up)) * (pixelsLong * canvas.pixelSizeAt(item.origin));
        for (int axis = 0; axis < 3; ++axis)
            lines.at(axis).append({toQt(*foot), toQt(canvas.view().project(item.origin + steps[axis]))});
    }
    for (size_t axis = 0; axis < 3; ++axis)
        for (const QPen& pen : {QPen(overlay_color::shadow, 4), QPen(toQt(overlay_color::axes.at(axis)), 2)}) {
            painter.setPen(pen);
            painter.drawLines(lines.at(axis));
        }
}

} // namespace standee
