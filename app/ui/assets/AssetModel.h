#pragma once

#include "app/document/Document.h"
#include "app/ui/assets/Thumbnails.h"
#include <QAbstractListModel>
#include <QTimer>

#include <set>

namespace standee {

/// An asset, frame or clip, or else the heading of a folder.
struct AssetRow {
    AssetPart part;
    /// Empty unless this is a heading.
    QString folder;
    int folderSize = 0;
    bool isCollapsed = false;

    bool isHeading() const { return !folder.isEmpty(); }
    bool operator==(const AssetRow&) const = default;
};

/// A list of assets, frames and clips. Thumbnails are drawn a few at a time, and only for the rows that are looked at.
class AssetModel : public QAbstractListModel {
public:
    static constexpr int thumbnailSide = 48;
    /// The number of assets in a folder. Only a heading has it.
    static constexpr int folderSizeRole = Qt::UserRole;

    AssetModel(const Document& document, QObject* parent);

    /// Call this again whenever the assets have changed.
    void display(std::vector<AssetRow> rows);
    const AssetRow& rowAt(const QModelIndex& index) const { return m_rows[static_cast<size_t>(index.row())]; }

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Thumbnail {
        QIcon icon;
        bool isCurrent = false;
    };

    void drawRequested();
    QPixmap draw(const AssetPart& part, const Asset& asset);
    QString tipOf(const AssetPart& part, const Asset& asset) const;

    const Document& m_document;
    std::vector<AssetRow> m_rows;
    /// By asset id.
    std::map<std::string, QStringList> m_problems;
    std::map<AssetPart, Thumbnail> m_thumbnails;
    RenderedThumbnails m_rendered;
    mutable std::set<int> m_requestedRows;
    mutable QTimer m_drawTimer;
};

/// The asset's clips, then its frames.
AssetParts partsOf(const Asset& asset);

} // namespace standee
