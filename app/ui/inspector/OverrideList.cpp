#include "app/ui/inspector/OverrideList.h"

#include "app/commands/Prefabs.h"
#include "app/document/DisplayName.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "core/bake/Derived.h"
#include "core/prefab/PrefabEdits.h"

#include <QGridLayout>

namespace standee {
namespace {

QString labelOfKey(const Node& part, const std::string& key) {
    const PropertyInfo* property = findProperty(nodeTable(part.type()), key);
    return property ? toQt(property->label) : toQt(key.substr(key.find('/') + 1));
}

void revertEntry(Document& document, NodeId instance, const OverrideEntry& entry) {
    if (entry.part != 0) {
        resolveOverrides(document, OverrideFate::Revert, {entry.part}, entry.key);
        return;
    }
    document.edit(Tr::tr("Revert to prefab"), [&](Transaction& transaction) {
        transaction.update(instance, [&entry](Node& node) {
            std::erase_if(node.edit<Instance>().overrides,
                          [&entry](const Override& each) { return each.part == entry.path; });
        });
    });
}

} // namespace

std::vector<OverrideEntry> overrideEntriesOf(const Document& document) {
    const BakedScene& scene = document.scene();
    const Node* node = document.authored().find(document.selection().active());
    const Instance* instance = node && document.selection().size() == 1 ? node->as<Instance>() : nullptr;
    if (!instance || instance->overrides.empty())
        return {};
    const Slot source = scene.slotOf(node->id);
    std::map<PartPath, Slot> parts;
    for (const Slot slot : scene.subtree(source))
        if (scene.sourceOf(slot) == source && !isDerived(scene, slot))
            parts.emplace(scene.partPathOf(slot), slot);
    std::vector<OverrideEntry> entries;
    for (const Override& changes : instance->overrides) {
        const auto found = parts.find(changes.part);
        if (found == parts.end()) {
            entries.push_back({Tr::tr("Missing part %1").arg(toQt(partPathText(changes.part))), changes.part});
            continue;
        }
        const Node& part = scene[found->second];
        for (const std::string& key : overriddenKeys(scene, part.id))
            entries.push_back(
                {Tr::tr("%1: %2").arg(displayName(part), labelOfKey(part, key)), changes.part, part.id, key});
    }
    return entries;
}

QWidget* overrideList(Document& document, const std::vector<OverrideEntry>& entries) {
    constexpr int maxListed = 100;
    auto* list = new QWidget;
    list->setObjectName("override-list");
    auto* grid = new QGridLayout(list);
    grid->setContentsMargins(8, 3, 2, 0);
    grid->setSpacing(0);
    grid->setColumnStretch(0, 1);
    for (int row = 0; const OverrideEntry& entry : entries) {
        if (row == maxListed) {
            grid->addWidget(dimLabel(Tr::tr("And %L1 more.").arg(std::ssize(entries) - maxListed)), row, 0);
            break;
        }
        QLabel* text = dimLabel(entry.text);
        text->setProperty("dim", entry.part == 0);
        text->setMinimumWidth(1);
        QToolButton* revert =
            iconButton("reset", Tr::tr("Revert"), [&document, instance = document.selection().active(), entry] {
                revertEntry(document, instance, entry);
            });
        QToolButton* apply = iconButton("apply", Tr::tr("Apply to Prefab"), [&document, entry] {
            resolveOverrides(document, OverrideFate::Apply, {entry.part}, entry.key);
        });
        revert->setObjectName("revert:" + entry.text);
        apply->setObjectName("apply:" + entry.text);
        apply->setEnabled(entry.part != 0);
        grid->addWidget(text, row, 0);
        grid->addWidget(revert, row, 1);
        grid->addWidget(apply, row++, 2);
    }
    return list;
}

} // namespace standee
