#pragma once

#include "app/tools/Brushes.h"

namespace standee {

/// Places a copy at each click. With snapping, a drag fills each cell that it crosses and that holds no such copy.
class StampTool : public CopyBrush {
public:
    explicit StampTool(std::shared_ptr<BrushMode> mode);

    Subtree ghost(const Canvas& canvas, const Pointer& pointer) const override;

private:
    Drag paintStroke(const Canvas& canvas, const Pointer& start, const std::vector<Subtree>& contents) override;
    Drag eraseStroke(const Canvas& canvas, const Pointer& start, const std::vector<Subtree>& contents) override;
    QString paintingHint(const ShortcutText& shortcutText) const override;

    /// When several things are selected, the stamp places each in turn.
    size_t m_strokeCount = 0;
};

/// The copy, positioned where a click would put it. With snapping, a floor tile fills a cell of its own size.
Subtree stampAt(const Canvas& canvas, Subtree copied, const Pointer& pointer, bool paintsFlat = false);

} // namespace standee
