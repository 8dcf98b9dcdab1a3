#pragma once

#include "app/ui/assets/AssetModel.h"
#include <QListView>

namespace standee {

/// Assets, frames and clips as a grid of thumbnails.
class AssetList : public QListView {
public:
    explicit AssetList(const Document& document);

    /// `hint` is shown when the list is empty.
    void display(AssetParts parts, const QString& hint = {});
    const AssetPart& partAt(const QModelIndex& index) const {
        return m_model->parts()[static_cast<size_t>(index.row())];
    }
    /// In the order of the list.
    AssetParts selectedParts() const;
    void selectParts(const AssetParts& parts);

protected:
    void startDrag(Qt::DropActions supported) override;
    void paintEvent(QPaintEvent* event) override;

private:
    AssetModel* m_model;
    QString m_hint;
};

} // namespace standee
