#pragma once

#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"
#include "core/terrain/AutotileOffers.h"

#include <QLabel>
#include <QListWidget>

namespace standee {

/// The rows under the sheet: the auto-tiles that the marked block could become, and the image's auto-tiles and clips.
class AutotileShelf : public QWidget {
public:
    AutotileShelf(Workspace& workspace, Actions& actions);

    /// Lists what this image has. Null lists nothing.
    void display(const Asset* image);
    /// Follows the brush: it highlights the brush's tile, and makes offers for its block.
    void refresh();

    /// Asks for this tile to go into the brush.
    std::function<void(const Tile&)> onPicked;

private:
    void addAutotileActions(Actions& actions);
    void showOffers(const std::optional<CellRect>& block);
    void accept(size_t offer);
    void rename(const QListWidgetItem& item);
    /// The row of the brush's auto-tile or clip, or −1.
    int rowOfBrush() const;

    Workspace& m_workspace;
    std::string m_image;
    QLabel* m_offerHeading;
    QListWidget* m_offerList;
    QListWidget* m_tileList;
    std::optional<CellRect> m_offeredBlock;
    std::vector<AutotileOffer> m_offers;
    /// One for each row of the list.
    std::vector<Tile> m_tiles;
};

} // namespace standee
