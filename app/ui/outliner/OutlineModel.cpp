#include "app/ui/outliner/OutlineModel.h"

#include "app/document/DisplayName.h"
#include "app/document/PartQueries.h"
#include "app/ui/widgets/Icons.h"
#include "app/ui/widgets/Theme.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/MenuEntries.h"
#include "core/bake/Derived.h"
#include "core/classes/FieldValues.h"
#include "core/edit/Arrange.h"
#include "core/prefab/PrefabEdits.h"

#include <QFont>
#include <QMimeData>

namespace standee {
namespace {

constexpr int pageRows = 1000;

QVariant nameColorOf(const Document& document, Slot slot) {
    const BakedScene& scene = document.scene();
    const bool isOpen = scene[slot].id == document.openInstance();
    if (!scene[slot].visible || document.visibility().hides(scene, slot) ||
        !(isOpen || isInEditedScope(document, slot)))
        return themeColors().dim;
    return scene[slot].as<Instance>() || isClosedPart(document, slot) ? themeColors().accent : QVariant();
}

QString nameTipOf(const BakedScene& scene, Slot slot) {
    const Node& node = scene[slot];
    QStringList lines{(node.visible ? Tr::tr("%1, on layer %2") : Tr::tr("%1, on layer %2. Hidden in the game."))
                          .arg(displayName(node), toQt(scene.header().layer(scene.layerOf(slot))->name))};
    if (!node.details->className.empty())
        lines.append(Tr::tr("Class: %1").arg(toQt(node.details->className)));
    if (node.as<Instance>())
        lines.append((hasPlaceholder(scene, slot) ? Tr::tr("Missing prefab: %1") : Tr::tr("An instance of %1"))
                         .arg(toQt(node.asset())));
    if (scene.isGenerated(slot))
        lines.append((overrideOfPart(scene, node.id) ? Tr::tr("A part of %1, with overrides") : Tr::tr("A part of %1"))
                         .arg(toQt(scene[scene.makerOf(slot)].asset())));
    return lines.join('\n');
}

QVariant nameData(const Document& document, Slot slot, int role) {
    const BakedScene& scene = document.scene();
    const Node& node = scene[slot];
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return displayName(node);
    case Qt::DecorationRole:
        if (hasPlaceholder(scene, slot))
            return icon("warning");
        if (const ClassDefinition* definition = classOf(node, scene.header()))
            return iconOf(*definition);
        return iconOf(node);
    case Qt::ForegroundRole:
        return nameColorOf(document, slot);
    case Qt::FontRole: {
        QFont font;
        font.setItalic(isClosedPart(document, slot));
        font.setBold(node.id == document.openInstance() || (scene.isGenerated(slot) && overrideOfPart(scene, node.id)));
        return font;
    }
    case Qt::ToolTipRole:
        return plainTooltip(nameTipOf(scene, slot));
    default:
        return {};
    }
}

QVariant toggleData(const QObject& model, bool isEye, bool isSet, int role) {
    switch (role) {
    case Qt::DecorationRole:
        return icon(isEye ? (isSet ? "eye-off" : "eye") : (isSet ? "lock" : "unlock"));
    case CentredIconDelegate::activeRole:
        return isSet;
    case Qt::ToolTipRole:
        return isEye ? Tr::tr("Hide in the editor only (%1)").arg(keyOf(model, "hide"))
                     : Tr::tr("Lock against picking and moving (%1)").arg(keyOf(model, "lock"));
    default:
        return {};
    }
}

} // namespace

void OutlineModel::reload(const QString& search, const std::string& className) {
    beginResetModel();
    const SceneTree& scene = m_document.scene();
    m_isFlat = !search.isEmpty() || !className.empty();
    m_entries.assign(scene.slotCount(), {});
    std::vector<Slot> listed = scene.documentOrder();
    if (m_document.scene().hasMakers())
        std::erase_if(listed,
                      [&](Slot slot) { return isDerived(scene, slot) || isPlaceholder(m_document.scene(), slot); });
    if (!className.empty())
        std::erase_if(listed, [&](Slot slot) { return scene[slot].details->className != className; });
    if (!search.isEmpty())
        std::erase_if(listed,
                      [&](Slot slot) { return !displayName(scene[slot]).contains(search, Qt::CaseInsensitive); });
    for (const Slot slot : listed) {
        const Slot parent = m_isFlat ? rootSlot : scene.parentOf(slot);
        m_entries[slot] = {scene[slot].id, parent, m_entries[parent].childCount++};
    }
    uint32_t start = 0;
    for (Entry& entry : m_entries)
        entry.firstChild = std::exchange(start, start + static_cast<uint32_t>(entry.childCount));
    m_children.resize(listed.size());
    for (const Slot slot : listed)
        m_children[m_entries[m_entries[slot].parent].firstChild + static_cast<uint32_t>(m_entries[slot].row)] = slot;
    for (Slot slot = 0; slot < scene.slotCount(); ++slot)
        if (m_entries[slot].childCount > 2 * pageRows)
            foldIntoPages(slot);
    endResetModel();
}

void OutlineModel::foldIntoPages(Slot owner) {
    const Entry whole = m_entries[owner];
    m_entries[owner].firstChild = static_cast<uint32_t>(m_children.size());
    m_entries[owner].childCount = 0;
    for (int first = 0; first < whole.childCount; first += pageRows) {
        const Entry page{0, owner, m_entries[owner].childCount++, std::min(pageRows, whole.childCount - first),
                         whole.firstChild + static_cast<uint32_t>(first)};
        const auto pageSlot = static_cast<Slot>(m_entries.size());
        for (int row = 0; row < page.childCount; ++row) {
            Entry& child = m_entries[m_children[page.firstChild + static_cast<uint32_t>(row)]];
            child.parent = pageSlot;
            child.row = row;
        }
        m_entries.push_back(page);
        m_children.push_back(pageSlot);
    }
}

NodeIds OutlineModel::listedIds() const {
    NodeIds ids;
    for (const Slot slot : m_children)
        if (const NodeId id = m_entries[slot].id; id != 0)
            ids.push_back(id);
    return ids;
}

OutlineModel::Key OutlineModel::keyAt(const QModelIndex& index) const {
    return isPage(index) ? Key{idAt(index.parent()), index.row()} : Key{idAt(index)};
}

QModelIndex OutlineModel::indexOf(const Key& key) const {
    const QModelIndex node = indexOf(key.id);
    if (key.page < 0 || (key.id != 0 && !node.isValid()))
        return node;
    const QModelIndex page = index(key.page, Name, node);
    return isPage(page) ? page : QModelIndex();
}

NodeId OutlineModel::firstFrom(int row, const QModelIndex& holder) const {
    const QModelIndex at = index(row, Name, holder);
    if (!at.isValid() && isPage(holder))
        return firstFrom(holder.row() + 1, holder.parent());
    return idAt(isPage(at) ? index(0, Name, at) : at);
}

QModelIndex OutlineModel::indexOf(NodeId id) const {
    const Slot slot = m_document.scene().slotOf(id);
    const bool isListed = id != 0 && slot < m_entries.size() && m_entries[slot].id == id;
    return isListed ? createIndex(m_entries[slot].row, Name, slot) : QModelIndex();
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    if (row < 0 || row >= rowCount(parent) || column < 0 || column >= Columns)
        return {};
    return createIndex(row, column, m_children[m_entries[parent.internalId()].firstChild + static_cast<uint32_t>(row)]);
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const {
    const Slot slot = m_entries[child.internalId()].parent;
    return slot == rootSlot ? QModelIndex() : createIndex(m_entries[slot].row, Name, slot);
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : m_entries[parent.internalId()].childCount;
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    if (isPage(index) && index.column() == Name) {
        const int before = index.row() * pageRows;
        if (role == Qt::DisplayRole)
            return Tr::tr("%L1 to %L2").arg(before + 1).arg(before + rowCount(index));
        return role == Qt::ForegroundRole ? themeColors().dim : QVariant();
    }
    const NodeId id = idAt(index);
    if (!m_document.scene().find(id))
        return {};
    if (index.column() == Name)
        return nameData(m_document, m_document.scene().slotOf(id), role);
    const EditorVisibility& visibility = m_document.visibility();
    return toggleData(*this, index.column() == Eye,
                      (index.column() == Eye ? visibility.hiddenNodes : visibility.lockedNodes).contains(id), role);
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const NodeId id = idAt(index);
    if (!m_document.scene().find(id) || value == data(index, Qt::EditRole))
        return false;
    m_document.editNodes(Tr::tr("Rename"), {id}, [&](Transaction& transaction) {
        transaction.update(id, [&value](Node& node) { node.details.edit().name = value.toString().toStdString(); });
    });
    return true;
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags dropping = m_isFlat ? Qt::NoItemFlags : Qt::ItemIsDropEnabled;
    if (!index.isValid())
        return dropping;
    if (isPage(index))
        return dropping | Qt::ItemIsEnabled;
    return dropping | Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled |
           (index.column() == Name ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

QMimeData* OutlineModel::mimeData(const QModelIndexList& /*indexes*/) const {
    auto* data = new QMimeData;
    data->setData(mimeTypes().front(), {});
    return data;
}

bool OutlineModel::dropMimeData(const QMimeData* /*data*/, Qt::DropAction /*action*/, int row, int /*column*/,
                                const QModelIndex& parent) {
    const QModelIndex holder = parent.siblingAtColumn(Name);
    const NodeIds moved = inDocumentOrder(m_document.scene(), m_document.topmostSelected());
    const NodeId newParent = keyAt(holder).id, before = firstFrom(row, holder);
    NodeIds named = moved;
    named.insert(named.end(), {newParent, before});
    return m_document.tryEditNodes(Tr::tr("Move in outliner"), named, [&](Transaction& transaction) {
        return reparent(transaction, moved, newParent, before);
    });
}

} // namespace standee
