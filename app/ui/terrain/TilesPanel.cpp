#include "app/ui/terrain/TilesPanel.h"

#include "app/commands/AssetShapes.h"
#include "app/document/SelectionQueries.h"
#include "app/tools/terrain/TerrainTarget.h"
#include "app/ui/assets/SliceDialog.h"
#include "app/ui/assets/Thumbnails.h"
#include "app/ui/terrain/AutotileShelf.h"
#include "app/ui/terrain/SheetView.h"
#include "app/ui/terrain/TileLayerList.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "core/edit/SceneConventions.h"

#include <QBoxLayout>
#include <QDockWidget>

namespace standee {
namespace {

/// The buttons of a family's tools on the left, and those of some other actions on the right.
QWidget* familyRow(const Actions& actions, const char* family, const QStringList& others) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(1);
    const auto addButton = [row](QAction* action) {
        QToolButton* button = actionButton(action);
        button->setObjectName(action->objectName() + "-button");
        button->setIconSize({19, 19});
        row->addWidget(button);
    };
    for (QAction* action : actions.menu(family)->actions())
        addButton(action);
    row->addStretch();
    for (const QString& id : others)
        addButton(actions[id]);
    return holder;
}

} // namespace

TilesPanel::TilesPanel(Workspace& workspace, Actions& actions)
    : m_workspace(workspace), m_actions(actions),
      m_heightRow(familyRow(actions, heightFamily, {"default-wall", "default-wall-top"})), m_note(dimLabel()),
      m_sheet(new SheetView), m_shelf(new AutotileShelf(workspace, actions)),
      m_layers(new TileLayerList(workspace, actions)) {
    m_note->setWordWrap(true);
    m_firstStep->setObjectName("prepare-tiles");
    m_firstStep->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(3);
    column->addWidget(
        familyRow(actions, tileFamily, {"flip-tiles-x", "flip-tiles-y", "turn-tiles-left", "turn-tiles-right"}));
    column->addWidget(m_heightRow);
    column->addWidget(makeImageRow());
    column->addWidget(m_note);
    column->addWidget(m_firstStep);
    column->addWidget(m_sheet, 1);
    column->addWidget(m_shelf);
    column->addWidget(m_layers);

    m_sheet->onPicked = [this](const CellRect& block, bool adds) { pickBlock(block, adds); };
    m_shelf->onPicked = [this](const Tile& tile) { pick({1, 1}, {tile}, std::nullopt); };
    connect(m_firstStep, &QPushButton::clicked, this, [this] {
        if (m_image.empty())
            m_actions["import"]->trigger();
        else
            openSliceDialog(m_workspace.document, m_image, *window());
    });
    connect(&workspace, &Workspace::toolsChanged, this, &TilesPanel::followTool);
    workspace.onChange(this, [this](const Changes& changes) { followDocument(changes); });
}

QWidget* TilesPanel::makeImageRow() {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(1);
    m_images->setObjectName("tile-images");
    m_images->setToolTip(Tr::tr("The image whose tiles are shown"));
    m_images->setFocusPolicy(Qt::NoFocus);
    m_images->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->addWidget(m_images, 1);
    connect(m_images, &QComboBox::textActivated, this, [this](const QString& id) {
        m_image = id.toStdString();
        refreshImages();
    });
    const auto addZoom = [&](const char* id, const QString& text, double factor) {
        row->addWidget(actionButton(m_actions.add(
            m_actions.menu("terrain"), {.id = QString("tiles-") + id,
                                        .text = text,
                                        .icon = id,
                                        .tip = Tr::tr("Ctrl+wheel over the sheet zooms too, and a middle drag pans."),
                                        .run = [this, factor] { m_sheet->zoomBy(factor, {}); },
                                        .enabled = [this] { return isVisible() && !m_image.empty(); }})));
    };
    for (const char* id : {"solid-tiles", "walkable-tiles"}) {
        QToolButton* button = actionButton(m_actions[id]);
        button->setObjectName(QString(id) + "-button");
        row->addWidget(button);
    }
    constexpr double zoomStep = 1.5;
    addZoom("zoom-out", Tr::tr("Zoom Out of the Sheet"), 1 / zoomStep);
    addZoom("zoom-in", Tr::tr("Zoom In on the Sheet"), zoomStep);
    return holder;
}

void TilesPanel::showEvent(QShowEvent* /*event*/) {
    followDocument({.structure = true, .header = true, .selection = true});
    m_actions.refresh();
}

void TilesPanel::followTool() {
    const bool hasTerrainTool = !m_workspace.activeTool().info().family.isEmpty();
    if (std::exchange(m_hadTerrainTool, hasTerrainTool) != hasTerrainTool) {
        if (hasTerrainTool) {
            m_openedItself = parentWidget()->isHidden();
            revealPanel(*this);
        } else if (m_openedItself) {
            parentWidget()->hide();
        }
    }
    if (!isVisible())
        return;
    // The eyedropper may have taken a tile of another image.
    if (const TileBrush& brush = m_workspace.toolBox().terrain().brush;
        std::exchange(m_shownPick, brush.seed) != brush.seed && !brush.empty() && brush.first().asset != m_image) {
        m_image = brush.first().asset;
        refreshImages();
    }
    refreshMarks();
    m_layers->refresh(false);
    m_actions.refresh();
}

void TilesPanel::followDocument(const Changes& changes) {
    const Document& document = m_workspace.document;
    if (!isVisible() || (document.isInGesture() && !changes.header))
        return;
    if (document.selectedParts() != m_seenParts) {
        m_seenParts = document.selectedParts();
        if (const Asset* selected = selectedImage(document))
            m_image = selected->id;
        pickSelectedAssets();
    }
    if (changes.header || changes.assets || changes.selection)
        refreshImages();
    const Node* terrain = currentTerrain(document, m_workspace.toolBox().terrain());
    // Remembering it spares the tools a search of the scene at each move of the mouse.
    if (terrain)
        m_workspace.toolBox().terrain().terrain = terrain->id;
    m_heightRow->setVisible(terrain ? !terrain->as<Terrain>()->flat : !isTopDown(document.scene()));
    m_layers->refresh(changes.structure || changes.selection || changes.visibility);
}

void TilesPanel::pickSelectedAssets() {
    // A larger image is more likely a sheet that is still to be sliced.
    constexpr int largestLooseTile = 256;
    const Document& document = m_workspace.document;
    TerrainSettings& settings = m_workspace.toolBox().terrain();
    std::vector<Tile> tiles;
    for (const AssetPart& part : document.selectedParts()) {
        const Asset* image = document.authored().header().asset(part.asset);
        if (image && image->type == AssetType::Image &&
            (!part.isWhole() ||
             (image->frames.empty() && pictureOf(part, document.assets()).size().x <= largestLooseTile)))
            tiles.push_back({part.asset, part.frame, part.clip});
    }
    const Tile& first = settings.brush.first();
    if (tiles.empty() || tiles == std::vector<Tile>{{first.asset, first.frame, first.clip}})
        return;
    settings.brush.load({tiles.size(), 1}, tiles);
    settings.brush.isRandom = tiles.size() > 1;
    settings.sheetBlock.reset();
    settings.onChanged();
}

void TilesPanel::refreshImages() {
    const Document& document = m_workspace.document;
    const Header& header = document.authored().header();
    const Asset* likeliest = nullptr;
    const auto likelihood = [](const Asset& asset) { return std::pair(!asset.autotiles.empty(), asset.frames.size()); };
    m_images->clear();
    for (const auto& asset : header.assets)
        if (asset->type == AssetType::Image && !asset->label) {
            m_images->addItem(toQt(asset->id));
            likeliest = likeliest && likelihood(*likeliest) >= likelihood(*asset) ? likeliest : &*asset;
        }
    const Asset* image = m_images->findText(toQt(m_image)) >= 0 ? header.asset(m_image) : likeliest;
    m_image = image ? image->id : std::string();
    m_images->setCurrentText(toQt(m_image));
    m_images->parentWidget()->setVisible(image != nullptr);

    const bool needsFirstStep = !image || image->frames.empty();
    m_note->setVisible(needsFirstStep);
    m_firstStep->setVisible(needsFirstStep);
    m_note->setText(image ? Tr::tr("This image is one tile. If it holds several, slice it first.")
                          : Tr::tr("The ground is painted from a sheet of tiles. Drop one here, or import it."));
    m_firstStep->setText(image ? Tr::tr("Slice into Tiles…") : Tr::tr("Import…"));
    const uint64_t revision = document.assets().revisionOf(m_image);
    if (std::exchange(m_imageRevision, revision) != revision || m_sheet->sheet().asset() != m_image) {
        m_sheet->display(image ? TileSheet(*image, document.assets().sheet(m_image)) : TileSheet(),
                         image ? image->filter : Filter::Linear);
        m_shelf->display(image);
    }
    std::vector<Cell> solid;
    if (image)
        for (const Frame& frame : image->frames)
            if (frame.tileShape && solidityOf(header, {m_image, frame.name}) == TileSolidity::Solid)
                if (const std::optional<Cell> at = m_sheet->sheet().placeOf(frame.name))
                    solid.push_back(*at);
    m_sheet->setSolidTiles(solid);
    refreshMarks();
}

void TilesPanel::refreshMarks() {
    const TerrainSettings& settings = m_workspace.toolBox().terrain();
    std::vector<CellRect> marks;
    std::set<std::string> frames;
    for (const Tile& tile : settings.brush.tiles)
        if (tile.asset == m_image && tile.autotile.empty() && tile.clip.empty())
            frames.insert(tile.frame);
    if (settings.sheetBlock && !frames.empty())
        marks.push_back(*settings.sheetBlock);
    else
        for (const std::string& frame : frames)
            if (const std::optional<Cell> at = m_sheet->sheet().placeOf(frame))
                marks.push_back({*at, *at});
    m_sheet->setMarks(marks);
    m_shelf->refresh();
}

void TilesPanel::pickBlock(const CellRect& block, bool addsToMix) {
    TileBrush& brush = m_workspace.toolBox().terrain().brush;
    std::vector<Tile> tiles = m_sheet->sheet().tilesIn(block);
    if (std::ranges::all_of(tiles, &Tile::empty))
        return;
    if (!addsToMix) {
        pick(block.size(), tiles, block);
        return;
    }
    tiles.insert(tiles.end(), brush.tiles.begin(), brush.tiles.end());
    brush.isRandom = true;
    pick({tiles.size(), 1}, tiles, std::nullopt);
}

void TilesPanel::pick(glm::ivec2 size, const std::vector<Tile>& tiles, std::optional<CellRect> block) {
    TerrainSettings& settings = m_workspace.toolBox().terrain();
    settings.brush.load(size, tiles);
    settings.sheetBlock = block;
    const Tile& first = settings.brush.first();
    settings.standsUp = settings.standsUp && first.autotile.empty();
    // The stamp and the path tool take their art from the selection. With none, the stamp takes the block.
    const bool isAssetPart = tiles.size() == 1 && first.autotile.empty();
    if (isAssetPart)
        m_workspace.document.selectParts({{first.asset, first.frame, first.clip}});
    else if (block)
        m_workspace.document.select({});
    const ToolInfo& tool = m_workspace.activeTool().info();
    if (const bool toolUsesIt = tool.family == heightFamily || (isAssetPart && tool.isBrush && tool.family.isEmpty());
        !toolUsesIt)
        settings.selectTool(settings.paintingTool);
    settings.onChanged();
    focusSceneView(this);
}

} // namespace standee
