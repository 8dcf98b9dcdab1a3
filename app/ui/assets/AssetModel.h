#pragma once

#include "app/document/Document.h"
#include "app/ui/assets/Thumbnails.h"
#include <QAbstractListModel>
#include <QTimer>

#include <set>

namespace standee {

/// A list of assets, frames and clips. Thumbnails are drawn a few at a time, and only for the rows that are looked at.
class AssetModel : public QAbstractListModel {
public:
    static constexpr int thumbnailSide = 48;

    AssetModel(const Document& document, QObject* parent);

    /// Call this again whenever the assets have changed.
    void display(AssetParts parts);
    const AssetParts& parts() const { return m_parts; }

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
    AssetParts m_parts;
    /// By asset id.
    std::map<std::string, QStringList> m_problems;
    std::map<AssetPart, Thumbnail> m_thumbnails;
    ModelThumbnailer m_modelThumbnailer;
    mutable std::set<int> m_requestedRows;
    mutable QTimer m_drawTimer;
};

/// The asset's clips, then its frames.
AssetParts partsOf(const Asset& asset);

} // namespace standee
