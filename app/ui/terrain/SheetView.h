#pragma once

#include "core/terrain/TileSheet.h"

#include <QScrollArea>

namespace standee {

/// Shows a sheet's tiles as they are laid out. A drag marks a block of them.
class SheetView : public QScrollArea {
public:
    SheetView();

    void display(TileSheet sheet, Filter filter);
    const TileSheet& sheet() const { return m_sheet; }
    /// Frames these blocks.
    void setMarks(std::vector<CellRect> marks);
    /// Gives these tiles a red corner.
    void setSolidTiles(std::vector<Cell> tiles);
    /// Keeps the point of the viewport in place. It never gets smaller than what fits the width.
    void zoomBy(double factor, QPoint around);
    /// On the screen.
    QPoint middleOfTile(Cell at) const;

    /// With `adds`, Ctrl was held.
    std::function<void(const CellRect& block, bool adds)> onPicked;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void resizePage();
    void paintPage(const QRect& exposed);
    void handleMouse(const QMouseEvent& event);
    QRectF rectOf(const CellRect& block) const;
    Cell tileUnder(QPointF point) const;

    QWidget* m_page = new QWidget;
    TileSheet m_sheet;
    QImage m_image;
    /// The image at the size of the page, while that is the smaller.
    QImage m_reduced;
    Filter m_filter = Filter::Linear;
    /// 1 fits the width.
    double m_zoom = 1;
    std::vector<CellRect> m_marks;
    std::vector<Cell> m_solidTiles;
    std::optional<Cell> m_pressed, m_hovered;
    QPoint m_panFrom;
};

} // namespace standee
