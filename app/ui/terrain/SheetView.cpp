#include "app/ui/terrain/SheetView.h"

#include "app/codecs/Images.h"
#include "app/tools/shapes/ShapeLines.h"
#include "app/tools/terrain/TerrainOverlay.h"
#include "app/ui/widgets/Theme.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace standee {
namespace {

/// The tiles side by side, each in the bottom middle of its cell. A huge sheet is subsampled.
QImage imageOfSheet(const TileSheet& sheet) {
    constexpr int maxSide = 4096;
    const glm::ivec2 whole = sheet.count() * sheet.tileSize();
    const int stride = (std::max({whole.x, whole.y, 1}) + maxSide - 1) / maxSide;
    const glm::ivec2 cell = glm::max(sheet.tileSize() / stride, 1);
    Image image(glm::max(sheet.count() * cell, 1));
    for (const Cell at : CellRect{Cell(0), sheet.count() - 1}.cells()) {
        const Picture* picture = sheet.pictureAt(at);
        const glm::ivec2 size = picture ? picture->size() / stride : glm::ivec2(0);
        const glm::ivec2 corner = at * cell + (cell - size) / glm::ivec2(2, 1);
        for (int y = 0; y < size.y; ++y)
            for (int x = 0; x < size.x; ++x)
                image.at(corner.x + x, corner.y + y) = picture->texel(x * stride, y * stride);
    }
    return toQImage(image).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

SheetView::SheetView() {
    setObjectName("tile-sheet");
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMinimumHeight(60);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setWidget(m_page);
    m_page->setMouseTracking(true);
    m_page->setStatusTip(
        Tr::tr("Click a tile, or drag over a block. Ctrl+click adds to a random mix. Ctrl+wheel zooms."));
}

void SheetView::display(TileSheet sheet, Filter filter) {
    if (sheet.asset() != m_sheet.asset())
        m_zoom = 1;
    m_sheet = std::move(sheet);
    m_filter = filter;
    m_image = imageOfSheet(m_sheet);
    m_reduced = {};
    m_pressed = m_hovered = std::nullopt;
    resizePage();
}

void SheetView::setMarks(std::vector<CellRect> marks) {
    m_marks = std::move(marks);
    m_page->update();
}

void SheetView::resizePage() {
    constexpr double smallestTile = 12, largestFittedTile = 64;
    const Vec2 count = glm::max(m_sheet.count(), 1);
    // The scroll bar's width is always left free, so that the tiles do not move when it appears.
    const double fitted = (width() - verticalScrollBar()->sizeHint().width()) / count.x;
    const double tileWidth = std::clamp(fitted, smallestTile, count == Vec2(1) ? 1e4 : largestFittedTile) * m_zoom;
    const Vec2 size =
        Vec2(m_sheet.count()) * Vec2(m_sheet.tileSize()) * tileWidth / static_cast<double>(m_sheet.tileSize().x);
    m_page->resize(static_cast<int>(size.x), static_cast<int>(size.y));
    m_page->update();
}

void SheetView::setSolidTiles(std::vector<Cell> tiles) {
    m_solidTiles = std::move(tiles);
    m_page->update();
}

void SheetView::zoomBy(double factor, QPoint around) {
    constexpr double closest = 12;
    const QPointF onPage = m_page->mapFrom(viewport(), around);
    const double before = std::exchange(m_zoom, std::clamp(m_zoom * factor, 1., closest));
    resizePage();
    const QPoint scroll = (onPage * m_zoom / before).toPoint() - around;
    horizontalScrollBar()->setValue(scroll.x());
    verticalScrollBar()->setValue(scroll.y());
}

QRectF SheetView::rectOf(const CellRect& block) const {
    const Vec2 tile = Vec2(m_page->width(), m_page->height()) / Vec2(glm::max(m_sheet.count(), 1));
    return {toQt(Vec2(block.least) * tile), toQt(Vec2(block.greatest + 1) * tile)};
}

Cell SheetView::tileUnder(QPointF point) const {
    const QSizeF tile = rectOf({}).size();
    return glm::clamp(Cell(point.x() / tile.width(), point.y() / tile.height()), Cell(0), m_sheet.count() - 1);
}

QPoint SheetView::middleOfTile(Cell at) const {
    return m_page->mapToGlobal(rectOf({at, at}).center().toPoint());
}

void SheetView::paintPage(const QRect& exposed) {
    QPainter painter(m_page);
    painter.fillRect(exposed, themeColors().field);
    const QSize devicePixels = m_page->size() * devicePixelRatio();
    const bool isReduced = devicePixels.width() < m_image.width();
    if (isReduced && m_reduced.size() != devicePixels)
        m_reduced = m_image.scaled(devicePixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_filter == Filter::Linear);
    painter.drawImage(m_page->rect(), isReduced ? m_reduced : m_image);

    painter.setPen(QColor(0, 0, 0, 36));
    for (int column = 1; column < m_sheet.count().x; ++column)
        painter.drawLine(QLineF(rectOf({{column, 0}}).left(), 0, rectOf({{column, 0}}).left(), m_page->height()));
    for (int row = 1; row < m_sheet.count().y; ++row)
        painter.drawLine(QLineF(0, rectOf({{0, row}}).top(), m_page->width(), rectOf({{0, row}}).top()));

    for (const Cell solid : m_solidTiles) {
        const QRectF tile = rectOf({solid, solid});
        const double side = std::min(tile.width() / 2, 14.);
        painter.fillPath(
            pathThrough({tile.topLeft(), tile.topLeft() + QPointF(side, 0), tile.topLeft() + QPointF(0, side)}),
            overlay_color::solid);
    }
    if (m_hovered)
        painter.fillRect(rectOf({*m_hovered, *m_hovered}), QColor(255, 255, 255, 60));
    for (const CellRect& mark :
         m_pressed&& m_hovered ? std::vector{CellRect::limited(*m_pressed, *m_hovered)} : m_marks) {
        const QRectF frame = rectOf(mark).adjusted(1, 1, -1, -1);
        painter.setPen(QPen(Qt::black, 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(frame);
        painter.setPen(QPen(overlay_color::highlighted, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(frame);
    }
}

void SheetView::handleMouse(const QMouseEvent& event) {
    const QPoint panned = event.globalPosition().toPoint() - std::exchange(m_panFrom, event.globalPosition().toPoint());
    if (event.type() == QEvent::MouseMove && event.buttons() == Qt::MiddleButton) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - panned.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() - panned.y());
        return;
    }
    const Cell tile = tileUnder(event.position());
    m_hovered = tile;
    if (event.type() == QEvent::MouseMove && m_pressed)
        ensureVisible(event.pos().x(), event.pos().y(), 0, 0);
    if (event.button() == Qt::LeftButton && event.type() != QEvent::MouseButtonRelease) {
        m_pressed = tile;
    } else if (event.button() == Qt::LeftButton && m_pressed) {
        const CellRect block = CellRect::limited(*m_pressed, tile);
        m_pressed.reset();
        onPicked(block, event.modifiers().testFlag(Qt::ControlModifier));
    }
    m_page->update();
}

bool SheetView::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_page || m_sheet.count() == glm::ivec2(0))
        return QScrollArea::eventFilter(watched, event);
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event)) {
        handleMouse(*mouse);
        return true;
    }
    if (const auto* paint = dynamic_cast<QPaintEvent*>(event)) {
        paintPage(paint->rect());
        return true;
    }
    if (event->type() == QEvent::Leave) {
        m_hovered.reset();
        m_page->update();
    }
    return QScrollArea::eventFilter(watched, event);
}

void SheetView::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    resizePage();
}

void SheetView::wheelEvent(QWheelEvent* event) {
    constexpr double perNotch = 1.25, notch = 120;
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(perNotch, event->angleDelta().y() / notch), event->position().toPoint());
    else
        QScrollArea::wheelEvent(event);
}

} // namespace standee
