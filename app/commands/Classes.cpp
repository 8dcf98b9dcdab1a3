#include "app/commands/Classes.h"

#include "app/document/ProjectSharing.h"
#include "core/classes/ClassEdits.h"
#include "core/classes/FieldValues.h"
#include "core/prefab/HeaderImport.h"

#include <QLocale>

namespace standee {
namespace {

/// Brings a class that only a prefab defines into the scene's own file.
void adoptClass(Transaction& transaction, const Document& document, const std::string& name) {
    transaction.updateHeader([&](Header& header) {
        HeaderImport(document.scene().header(), document.assetFolder(), header, document.assetFolder()).addClass(name);
    });
}

} // namespace

std::string freeName(const QString& wanted, const std::function<bool(const std::string&)>& isTaken) {
    std::string name = wanted.toStdString();
    for (int number = 2; isTaken(name); ++number)
        name = wanted.toStdString() + std::to_string(number);
    return name;
}

std::string addNewClass(Document& document, const NodeIds& ids) {
    constexpr std::array colors{Color{0x4a, 0x9b, 0xff}, Color{0xf2, 0x55, 0x5a}, Color{0x5c, 0xc8, 0x5a},
                                Color{0xc0, 0x7c, 0xff}, Color{0xe8, 0xb8, 0x2e}, Color{0x2e, 0xc8, 0xc0},
                                Color{0xff, 0x7c, 0xc0}};
    const Header& header = document.scene().header();
    const ClassDefinition added{
        .name = freeName(Tr::tr("Class"), [&header](const std::string& name) { return header.classNamed(name); }),
        .color = colors.at(header.classes.size() % colors.size())};
    document.editNodes(Tr::tr("Add class"), ids, [&](Transaction& transaction) {
        putClass(transaction, added);
        setClassOf(transaction, ids, added.name);
    });
    return added.name;
}

void changeClass(Document& document, const std::string& name, const QString& step,
                 const std::function<Status(ClassDefinition&)>& change) {
    document.tryEditAuthored(step, [&](Transaction& transaction) -> Status {
        adoptClass(transaction, document, name);
        const ClassDefinition* known = transaction.scene().header().classNamed(name);
        if (!known)
            return Done{};
        ClassDefinition definition = *known;
        Status changed = change(definition);
        if (changed)
            putClassEverywhere(transaction, definition);
        return changed;
    });
}

bool renameInClasses(Document& document, const ClassRename& rename) {
    const std::array steps{Tr::tr("Rename class"), Tr::tr("Rename field"), Tr::tr("Rename choice")};
    return document.tryEditAuthored(steps.at(static_cast<size_t>(rename.of)), [&](Transaction& transaction) -> Status {
        // The baked header also has the classes of the prefabs.
        if (rename.from != rename.to && rename.isDefined(rename.to, document.scene().header()))
            return Text::tr("the name \"%1\" is taken").arg(rename.to);
        return renameEverywhere(transaction, rename);
    });
}

void deleteClass(Document& document, const std::string& name) {
    document.tryEditAuthored(Tr::tr("Delete class"), [&](Transaction& transaction) -> Status {
        if (const QStringList users = document.sharing().filesUsingClass(name, document.level()); !users.empty())
            return Text::tr("\"%1\" is used in %2").arg(name).arg(toText(QLocale().createSeparatedList(users)));
        removeClass(transaction, name);
        return Done{};
    });
}

void setClassOf(Transaction& transaction, const NodeIds& ids, const std::string& name) {
    for (const NodeId id : ids)
        if (transaction.scene().find(id))
            transaction.update(id, [&name](Node& node) { node.details.edit().className = name; });
}

void pointFieldAt(Document& document, const NodeIds& ids, const FieldDefinition& field, const NodeReference& target) {
    document.editNodes(Tr::tr("Set %1").arg(toQt(field.name)), ids, [&](Transaction& transaction) {
        for (const NodeId id : ids)
            if (transaction.scene().find(id))
                transaction.update(id, [&](Node& node) {
                    const Value old = fieldValue(node, field);
                    ValueList list = std::holds_alternative<ValueList>(old) ? std::get<ValueList>(old) : ValueList();
                    list.items.emplace_back(target);
                    setPropertyValue(node, field.name, field.list ? Value(list) : Value(target));
                });
    });
}

} // namespace standee
