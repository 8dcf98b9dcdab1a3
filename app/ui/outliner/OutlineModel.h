#pragma once

#include "app/document/Document.h"
#include <QAbstractItemModel>

namespace standee {

/// The tree of nodes as it was at the last `reload`; names and marks are read live. A search makes it a flat list.
/// QTreeView lays out every row of an open branch, so thousands of siblings are folded into pages.
class OutlineModel : public QAbstractItemModel {
public:
    enum Column : uint8_t { Name, Eye, Lock, Columns };

    OutlineModel(Document& document, QObject* parent) : QAbstractItemModel(parent), m_document(document) {}

    /// With a `className`, only the nodes of that class are listed.
    void reload(const QString& search, const std::string& className);
    /// 0 for the root and for a page.
    NodeId idAt(const QModelIndex& index) const { return m_entries[index.internalId()].id; }
    /// Invalid when the node is not listed.
    QModelIndex indexOf(NodeId id) const;
    /// In document order.
    NodeIds listedIds() const;
    bool isFiltered() const { return m_isFlat; }
    bool isPage(const QModelIndex& index) const { return index.isValid() && idAt(index) == 0; }

    /// Identifies a row across reloads: a node, or one page of its children.
    struct Key {
        NodeId id = 0;
        int page = -1;
        auto operator<=>(const Key&) const = default;
    };
    Key keyAt(const QModelIndex& index) const;
    QModelIndex indexOf(const Key& key) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return Columns; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    // A drag carries the selection, and so needs no data of its own.
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override { return {"application/x-standee-selection"}; }
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    struct Entry {
        NodeId id = 0;
        Slot parent = rootSlot;
        int row = 0, childCount = 0;
        /// Where its children start in m_children.
        uint32_t firstChild = 0;
    };

    void foldIntoPages(Slot owner);
    /// The node in that row, or else the first one of the page there. 0 past the last sibling.
    NodeId firstFrom(int row, const QModelIndex& holder) const;

    Document& m_document;
    /// Indexed by slot, which is also the internal id of a QModelIndex. The entries of pages follow those of nodes.
    std::vector<Entry> m_entries{1};
    std::vector<Slot> m_children;
    bool m_isFlat = false;
};

} // namespace standee
