#pragma once

#include "app/tools/Brushes.h"

namespace standee {

/// Paints copies at random within a circle, keeping them apart from each other and from what already stands there.
class ScatterTool : public CopyBrush {
public:
    explicit ScatterTool(std::shared_ptr<BrushMode> mode);

    ToolOptions options() override;
    void paintCursor(QPainter& painter, const Canvas& canvas, const Pointer& pointer) const override;

private:
    Drag paintStroke(const Canvas& canvas, const Pointer& start, const std::vector<Subtree>& contents) override;
    Drag eraseStroke(const Canvas& canvas, const Pointer& start, const std::vector<Subtree>& contents) override;
    QString paintingHint(const ShortcutText& shortcutText) const override;

    /// In world units.
    double m_radius = 3, m_spacing = 2;
    /// A copy's scale differs from 1 by up to this much.
    double m_scaleSpread = 0.2;
    bool m_randomFlip = true, m_keepsToTile = false;
};

} // namespace standee
