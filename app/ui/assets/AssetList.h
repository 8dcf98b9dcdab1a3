#pragma once

#include "app/ui/assets/AssetFolders.h"
#include "app/ui/assets/AssetModel.h"
#include <QListView>
#include <QSet>

namespace standee {

/// Assets, frames and clips as a grid of thumbnails.
class AssetList : public QListView {
public:
    explicit AssetList(const Document& document);

    /// `hint` is shown when the list is empty.
    void display(const AssetParts& parts, const QString& hint = {});
    /// The same, under headings that collapse on a click. A single folder gets none.
    void displayFolders(std::vector<AssetFolder> folders, const QString& hint);
    const AssetPart& partAt(const QModelIndex& index) const { return m_model->rowAt(index).part; }
    bool hasPartAt(const QPoint& point) const;
    /// In the order of the list.
    AssetParts selectedParts() const;
    /// Expands the folders that hold them.
    void selectParts(const AssetParts& parts);

protected:
    void startDrag(Qt::DropActions supported) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showRows();
    /// Selects the rows of m_wanted, and returns them.
    QItemSelection selectRows();
    /// False when the event is not a click on a heading.
    bool toggleFolder(const QMouseEvent& event);

    AssetModel* m_model;
    std::vector<AssetFolder> m_folders;
    QSet<QString> m_collapsed;
    /// What selectParts was last given. Some of it may be in a collapsed folder.
    std::set<AssetPart> m_wanted;
    QString m_hint;
};

} // namespace standee
