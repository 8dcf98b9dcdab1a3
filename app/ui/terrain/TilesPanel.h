#pragma once

#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"
#include "core/terrain/CellShapes.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace standee {

class AutotileShelf;
class SheetView;
class TileLayerList;

/// The palette of tiles, with the terrain's tools and its tile layers. It opens when one of those tools is taken up,
/// and closes again when that is put down.
class TilesPanel : public QWidget {
public:
    TilesPanel(Workspace& workspace, Actions& actions);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeImageRow();
    void followTool();
    void followDocument(const Changes& changes);
    /// Lists the images, and shows the chosen one.
    void refreshImages();
    void refreshMarks();
    /// Loads the brush with what is selected in Assets. Several tiles make a random mix.
    void pickSelectedAssets();
    void pickBlock(const CellRect& block, bool addsToMix);
    /// Loads the brush, and takes up a tool that uses it.
    void pick(glm::ivec2 size, const std::vector<Tile>& tiles, std::optional<CellRect> block);

    Workspace& m_workspace;
    Actions& m_actions;
    QComboBox* m_images = new QComboBox;
    QWidget* m_heightRow = nullptr;
    QLabel* m_note;
    /// Imports an image, or slices the one that is shown.
    QPushButton* m_firstStep = new QPushButton;
    SheetView* m_sheet;
    AutotileShelf* m_shelf;
    TileLayerList* m_layers;

    std::string m_image;
    /// The revision of that image which the sheet shows.
    uint64_t m_imageRevision = 0;
    /// The seed of the brush that the panel last turned to. Each pick has another.
    uint64_t m_shownPick = 0;
    AssetParts m_seenParts;
    bool m_hadTerrainTool = false, m_openedItself = false;
};

} // namespace standee
