#include "app/ui/assets/AssetModel.h"

#include "app/commands/Prefabs.h"
#include "app/ui/widgets/Icons.h"
#include "app/ui/widgets/Theme.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "core/base/Files.h"
#include "core/edit/SceneConventions.h"
#include <QElapsedTimer>
#include <QPainter>
#include <QRegularExpression>

namespace standee {
namespace {

/// Twice the displayed size, for high-DPI screens.
constexpr int drawnSide = 2 * AssetModel::thumbnailSide;

void addBadge(QPixmap& thumbnail, const QString& iconName) {
    const QRect corner(drawnSide - 36, drawnSide - 36, 36, 36);
    QPainter painter(&thumbnail);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(themeColors().panel);
    painter.drawRoundedRect(corner, 8, 8);
    icon(iconName).paint(&painter, corner.adjusted(3, 3, -3, -3));
}

/// Atlas packers name frames after files. Dropping the extension leaves room for the number that tells them apart.
QString shortName(const std::string& frame) {
    static const QRegularExpression ending(R"((?<=.)\.(png|aseprite|ase|psd|gif|jpe?g|webp|tga|bmp)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return toQt(frame).remove(ending);
}

QVariant headingData(const AssetRow& heading, int role) {
    switch (role) {
    case Qt::DisplayRole:
        return heading.folder;
    case Qt::ToolTipRole:
        return plainTooltip(heading.folder);
    case Qt::DecorationRole:
        return icon(heading.isCollapsed ? "chevron-right" : "chevron-down");
    case AssetModel::folderSizeRole:
        return heading.folderSize;
    default:
        return {};
    }
}

} // namespace

AssetParts partsOf(const Asset& asset) {
    AssetParts parts;
    for (const Clip& clip : asset.clips)
        parts.push_back({.asset = asset.id, .clip = clip.name});
    for (const Frame& frame : asset.frames)
        parts.push_back({.asset = asset.id, .frame = frame.name});
    return parts;
}

AssetModel::AssetModel(const Document& document, QObject* parent) : QAbstractListModel(parent), m_document(document) {
    m_drawTimer.setSingleShot(true);
    connect(&m_drawTimer, &QTimer::timeout, this, &AssetModel::drawRequested);
}

void AssetModel::display(std::vector<AssetRow> rows) {
    m_problems.clear();
    for (const AssetDiagnostic& problem : m_document.assets().diagnostics())
        m_problems[problem.asset].append(toQt(problem.cause));
    for (const BakeDiagnostic& problem : m_document.scene().diagnostics())
        if (!problem.asset.empty())
            m_problems[problem.asset].append(toQt(problem.cause));
    // Keep the old thumbnails until the new ones are drawn, to avoid flicker.
    std::map<AssetPart, Thumbnail> kept;
    for (const AssetRow& row : rows)
        if (const auto old = m_thumbnails.find(row.part); old != m_thumbnails.end())
            kept[row.part].icon = old->second.icon;
    m_thumbnails = std::move(kept);
    if (rows != m_rows) {
        beginResetModel();
        m_rows = std::move(rows);
        m_requestedRows.clear();
        endResetModel();
    } else if (!m_rows.empty()) {
        Q_EMIT dataChanged(index(0), index(rowCount({}) - 1));
    }
}

int AssetModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

Qt::ItemFlags AssetModel::flags(const QModelIndex& index) const {
    if (index.isValid() && rowAt(index).isHeading())
        return Qt::NoItemFlags;
    return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
}

QVariant AssetModel::data(const QModelIndex& index, int role) const {
    if (rowAt(index).isHeading())
        return headingData(rowAt(index), role);
    const AssetPart& part = rowAt(index).part;
    if (role == Qt::DisplayRole)
        return part.frame.empty() ? toQt(part.name()) : shortName(part.frame);
    if (role == Qt::DecorationRole) {
        const auto known = m_thumbnails.find(part);
        if (known == m_thumbnails.end() || !known->second.isCurrent) {
            m_requestedRows.insert(index.row());
            m_drawTimer.start(0);
        }
        return known == m_thumbnails.end() ? icon("image") : known->second.icon;
    }
    const Asset* asset = role == Qt::ToolTipRole ? m_document.scene().header().asset(part.asset) : nullptr;
    return asset ? plainTooltip(tipOf(part, *asset)) : QVariant();
}

void AssetModel::drawRequested() {
    constexpr int sliceMs = 20;
    QElapsedTimer clock;
    clock.start();
    while (!m_requestedRows.empty() && clock.elapsed() < sliceMs) {
        const int row = m_requestedRows.extract(m_requestedRows.begin()).value();
        const AssetPart& part = rowAt(index(row)).part;
        if (const Asset* asset = m_document.scene().header().asset(part.asset)) {
            m_thumbnails[part] = {asIcon(draw(part, *asset)), true};
            Q_EMIT dataChanged(index(row), index(row));
        }
    }
    if (!m_requestedRows.empty())
        m_drawTimer.start(0);
}

QPixmap AssetModel::draw(const AssetPart& part, const Asset& asset) {
    const AssetLibrary& library = m_document.assets();
    QPixmap thumbnail;
    QString fallbackIcon = "help";
    switch (asset.type) {
    case AssetType::Image:
        thumbnail = onTile(thumbnailOf(pictureOf(part, library), asset.filter, drawnSide - 8), drawnSide);
        break;
    case AssetType::Model:
        thumbnail =
            m_rendered.draw(bakedAlone(m_document, {Node::named({}, Model{asset.id})}), library, false, drawnSide);
        fallbackIcon = "model";
        break;
    case AssetType::Prefab:
        thumbnail = m_rendered.draw(bakedAlone(m_document, {nodeShowing(m_document.authored(), asset)}), library,
                                    isTopDown(m_document.scene()), drawnSide);
        fallbackIcon = "prefab";
        break;
    case AssetType::Font:
        fallbackIcon = "text";
        break;
    case AssetType::Unknown:
        break;
    }
    if (thumbnail.isNull())
        thumbnail = onTile(icon(fallbackIcon).pixmap(QSize(drawnSide, drawnSide) / 2, 1), drawnSide);
    if (m_problems.contains(asset.id))
        addBadge(thumbnail, "warning");
    else if (asset.type == AssetType::Prefab)
        addBadge(thumbnail, "prefab");
    else if (!part.clip.empty())
        addBadge(thumbnail, "play");
    else if (part.isWhole() && asset.frames.size() > 1)
        addBadge(thumbnail, "sheet");
    return thumbnail;
}

QString AssetModel::tipOf(const AssetPart& part, const Asset& asset) const {
    QStringList lines{toQt(part.name())};
    if (!part.isWhole())
        lines.append((part.clip.empty() ? Tr::tr("A frame of %1") : Tr::tr("A clip of %1")).arg(toQt(asset.id)));
    else if (const std::string& file = asset.source.empty() ? asset.path : asset.source; !isDataUri(file))
        lines.append(toQt(asset.isBuiltin() ? file : utf8Of(resolvePath(m_document.assetFolder(), file))));
    if (part.isWhole() && !asset.frames.empty()) {
        lines.append(Tr::tr("%Ln frame(s). Double-click to see them.", nullptr, static_cast<int>(asset.frames.size())));
    } else if (asset.type == AssetType::Image) {
        const glm::ivec2 size = pictureOf(part, m_document.assets()).size();
        lines.append(Tr::tr("%1 × %2 texels").arg(size.x).arg(size.y));
    }
    if (m_problems.contains(asset.id))
        lines += m_problems.at(asset.id).mid(0, 3);
    return lines.join('\n');
}

} // namespace standee
