#include "app/ui/terrain/AutotileShelf.h"

#include "app/codecs/Images.h"
#include "app/commands/AssetShapes.h"
#include "app/tools/shapes/ShapeLines.h"
#include "app/tools/terrain/TerrainSettings.h"
#include "app/ui/assets/Thumbnails.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "core/terrain/AutotileEdits.h"

#include <QBoxLayout>
#include <QScrollBar>

namespace standee {
namespace {

constexpr int offerIconSide = 64, shelfIconSide = 34;

/// One row of icons, each with its text beside it.
QListWidget* iconRow(const char* id, int iconSide) {
    auto* list = new QListWidget;
    list->setObjectName(id);
    list->setFlow(QListView::LeftToRight);
    list->setIconSize({iconSide, iconSide});
    list->setWordWrap(true);
    list->setMouseTracking(true);
    list->setFocusPolicy(Qt::NoFocus);
    list->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setFixedHeight(iconSide + 4 + list->horizontalScrollBar()->sizeHint().height());
    list->hide();
    return list;
}

/// Leaves out the empty half cell around the preview's shape.
QIcon previewIcon(const Image& preview, int side) {
    const QImage image = toQImage(preview);
    const int rim = image.width() / 14;
    const QImage cropped = image.copy(image.rect().adjusted(rim, rim, -rim, -rim));
    return asIcon(
        QPixmap::fromImage(cropped.scaled(2 * side, 2 * side, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
}

} // namespace

AutotileShelf::AutotileShelf(Workspace& workspace, Actions& actions)
    : m_workspace(workspace), m_offerHeading(dimLabel(Tr::tr("Click the one that looks right to make an auto-tile:"))),
      m_offerList(iconRow("autotile-offers", offerIconSide)), m_tileList(iconRow("special-tiles", shelfIconSide)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    m_offerHeading->setWordWrap(true);
    m_offerHeading->hide();
    column->addWidget(m_offerHeading);
    column->addWidget(m_offerList);
    column->addWidget(m_tileList);
    m_offerList->setSelectionMode(QAbstractItemView::NoSelection);
    m_tileList->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_tileList->setContextMenuPolicy(Qt::CustomContextMenu);
    addAutotileActions(actions);

    // These change the lists, so they wait until the list has finished with its event.
    connect(
        m_offerList, &QListWidget::clicked, this, [this](const QModelIndex& index) { accept(index.row()); },
        Qt::QueuedConnection);
    connect(m_tileList, &QListWidget::pressed, this,
            [this](const QModelIndex& index) { onPicked(Tile(m_tiles.at(index.row()))); });
    connect(m_tileList, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) { rename(*item); });
    connect(m_tileList, &QWidget::customContextMenuRequested, this, [this, &actions](const QPoint& at) {
        if (const QListWidgetItem* item = m_tileList->itemAt(at); item && item->flags().testFlag(Qt::ItemIsEditable))
            actions.popUp({"rename-autotile", "delete-autotile"}, m_tileList->mapToGlobal(at));
    });
}

void AutotileShelf::addAutotileActions(Actions& actions) {
    QMenu* menu = actions.addMenu("autotiles", Tr::tr("&Auto-tiles"), actions.menu("terrain"), "autotile");
    const auto isAutotilePicked = [this] { return rowOfBrush() >= 0 && !m_tiles.at(rowOfBrush()).autotile.empty(); };
    actions.add(menu, {.id = "make-autotile",
                       .text = Tr::tr("&Make Auto-tile"),
                       .icon = "autotile",
                       .tip = Tr::tr("Takes the best guess for the block that is marked in the Tiles panel."),
                       .run = [this] { accept(0); },
                       .enabled = [this] { return !m_offers.empty(); }});
    actions.add(menu, {.id = "rename-autotile",
                       .text = Tr::tr("&Rename Auto-tile"),
                       .icon = "rename",
                       .tip = Tr::tr("The cells that are painted with it follow."),
                       .run =
                           [this] {
                               revealPanel(*parentWidget());
                               m_tileList->editItem(m_tileList->item(rowOfBrush()));
                           },
                       .enabled = isAutotilePicked});
    const auto remove = [this] {
        m_workspace.document.edit(Tr::tr("Delete auto-tile"),
                                  [tile = m_tiles.at(rowOfBrush())](Transaction& transaction) {
                                      removeAutotile(transaction, tile.asset, tile.autotile);
                                  });
    };
    actions.add(menu, {.id = "delete-autotile",
                       .text = Tr::tr("&Delete Auto-tile"),
                       .icon = "delete",
                       .tip = Tr::tr("The cells that are painted with it keep its middle tile."),
                       .run = remove,
                       .enabled = isAutotilePicked});
}

void AutotileShelf::display(const Asset* image) {
    const QSignalBlocker blocker(m_tileList);
    const Document& document = m_workspace.document;
    m_image = image ? image->id : std::string();
    m_tileList->clear();
    m_tiles.clear();
    showOffers(std::nullopt);
    const auto addRow = [this](const Tile& tile, const QIcon& icon, const QString& tip) {
        auto* item = new QListWidgetItem(icon, toQt(tile.autotile + tile.clip), m_tileList);
        item->setStatusTip(tip);
        item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, tile.clip.empty()));
        m_tiles.push_back(tile);
    };
    if (image && !image->autotiles.empty()) {
        const std::vector<Image> previews =
            autotilePreviews(image->autotiles, *image, document.assets(), document.assetFolder());
        for (size_t index = 0; index < previews.size(); ++index)
            addRow({.asset = m_image, .autotile = image->autotiles[index].name},
                   previewIcon(previews[index], shelfIconSide),
                   Tr::tr("An auto-tile finds its own edges and corners. Double click to rename it."));
    }
    for (const Clip& clip : image ? image->clips : std::vector<Clip>())
        addRow(
            {.asset = m_image, .clip = clip.name},
            asIcon(thumbnailOf(pictureOf({m_image, {}, clip.name}, document.assets()), image->filter, shelfIconSide)),
            Tr::tr("A clip paints animated tiles."));
    m_tileList->setVisible(!m_tiles.empty());
}

int AutotileShelf::rowOfBrush() const {
    const Tile& picked = m_workspace.toolBox().terrain().brush.first();
    const auto found = std::ranges::find_if(m_tiles, [&picked](const Tile& tile) {
        return tile.asset == picked.asset && tile.autotile == picked.autotile && tile.clip == picked.clip;
    });
    return found == m_tiles.end() ? -1 : static_cast<int>(found - m_tiles.begin());
}

void AutotileShelf::refresh() {
    const TerrainSettings& settings = m_workspace.toolBox().terrain();
    m_tileList->setCurrentRow(rowOfBrush());
    const QSignalBlocker blocker(m_tileList);
    for (int row = 0; const Tile& tile : m_tiles) {
        const bool isSolid = solidityOf(m_workspace.document.authored().header(), tile) == TileSolidity::Solid;
        m_tileList->item(row++)->setData(Qt::ForegroundRole,
                                         isSolid ? QVariant(QBrush(overlay_color::solid)) : QVariant());
    }
    const bool isPlainBlock = settings.brush.first().asset == m_image && !settings.standsUp && !settings.brush.isRandom;
    if (const std::optional<CellRect> block = isPlainBlock ? settings.sheetBlock : std::nullopt;
        block != m_offeredBlock)
        showOffers(block);
}

void AutotileShelf::showOffers(const std::optional<CellRect>& block) {
    const Document& document = m_workspace.document;
    const Asset* image = document.authored().header().asset(m_image);
    m_offeredBlock = block;
    m_offers = block && image ? offerAutotiles(*block, *image, document.assets(), document.assetFolder())
                              : std::vector<AutotileOffer>();
    m_offerList->clear();
    for (const AutotileOffer& offer : m_offers) {
        auto* item =
            new QListWidgetItem(previewIcon(offer.preview, offerIconSide), toQt(offer.layout->name), m_offerList);
        item->setSizeHint({offerIconSide * 5 / 2, offerIconSide + 2});
        item->setStatusTip(Tr::tr("Click to make this auto-tile, and to paint with it."));
    }
    m_offerHeading->setVisible(!m_offers.empty());
    m_offerList->setVisible(!m_offers.empty());
}

void AutotileShelf::accept(size_t offer) {
    if (offer >= m_offers.size())
        return;
    Tile tile{.asset = m_image};
    m_workspace.document.edit(Tr::tr("Make auto-tile"), [&](Transaction& transaction) {
        tile.autotile = addAutotiles(transaction, m_image, m_offers[offer].autotiles, Tr::tr("Auto").toStdString());
    });
    onPicked(tile);
}

void AutotileShelf::rename(const QListWidgetItem& item) {
    Tile tile = m_tiles.at(m_tileList->row(&item));
    const std::string name = item.text().trimmed().toStdString();
    if (m_workspace.document.tryEdit(Tr::tr("Rename auto-tile"), [&](Transaction& transaction) {
            return renameAutotile(transaction, tile.asset, tile.autotile, name);
        }))
        tile.autotile = name;
    const QSignalBlocker blocker(m_tileList);
    m_tileList->item(m_tileList->row(&item))->setText(toQt(tile.autotile));
    onPicked(tile);
}

} // namespace standee
