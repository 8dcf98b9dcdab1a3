#pragma once

#include "app/tools/Tool.h"

namespace standee {

/// The options that the stamp and the scatter brush share.
struct BrushMode {
    /// Images are laid flat on the ground.
    bool flat = false;
    bool erase = false;
    /// What the brushes place while nothing is selected. It may give no nodes.
    std::function<Subtree(const Canvas&)> fallback;
};

/// A brush that places or erases copies of the selected assets, or of the selected nodes with their descendants.
class CopyBrush : public Tool {
public:
    CopyBrush(ToolInfo info, std::shared_ptr<BrushMode> mode) : Tool(std::move(info)), m_mode(std::move(mode)) {}

    ToolOptions options() override;
    Drag press(const Canvas& canvas, const Pointer& pointer) final;
    QString hint(const Canvas& canvas, const ShortcutText& shortcutText) const final;
    /// Flat and Erase turn off, so that they do not surprise the user the next time.
    void deactivate() override { m_mode->flat = m_mode->erase = false; }

protected:
    /// `contents` is never empty.
    virtual Drag paintStroke(const Canvas& canvas, const Pointer& start, const std::vector<Subtree>& contents) = 0;
    virtual Drag eraseStroke(const Canvas& canvas, const Pointer& start, const std::vector<Subtree>& contents) = 0;
    virtual QString paintingHint(const ShortcutText& shortcutText) const = 0;

    /// What the brush would place. Empty when nothing suitable is selected.
    std::vector<Subtree> contentsOf(const Canvas& canvas) const;
    bool isFlat() const { return m_mode->flat; }
    bool erases(const Pointer& pointer) const { return m_mode->erase != pointer.shift(); }

private:
    std::shared_ptr<BrushMode> m_mode;
};

/// A drag that is one undo step. `plan` reads the scene at points a few pixels apart, and `apply` then changes it.
Drag stroke(const Canvas& canvas, const QString& name, const Pointer& start,
            const std::function<void(const Pointer&)>& plan, const std::function<void(Transaction&)>& apply);
/// A stroke that adds the copies which `plan` appends to its second argument. Several go into one group.
Drag addingStroke(const Canvas& canvas, const QString& name, const Pointer& start,
                  const std::function<void(const Pointer&, std::vector<Subtree>&)>& plan);

/// Removes the nodes, and the groups of strokes that this leaves empty.
void eraseCopies(Transaction& transaction, const NodeIds& ids);

/// Convert between world coordinates and the two axes of the ground plane.
Vec2 onGround(const Vec3& point, int upAxis);
Vec3 alongGround(const Vec2& step, int upAxis);
/// Where a copy goes that is painted at a point of the ground. A lamp stays as high above the ground as its original,
/// and a group stands on its lowest member.
Vec3 positionOfCopy(const Canvas& canvas, const Node& original, const Vec3& ground);

bool isCopyOfAny(const Node& node, const std::vector<Subtree>& contents);
/// Whether the node is a floor tile: a sprite that lies flat, and is on the ground layer or painted with Flat on.
bool isFloor(const Canvas& canvas, const Node& node, bool paintsFlat);

} // namespace standee
