#pragma once

// Makes bindings from a property table.

#include "app/ui/inspector/Bindings.h"
#include "core/property/Tables.h"

namespace standee {

inline void addResetIfSet(Binding& binding, bool isSet) {
    if (isSet && !binding.info.required && binding.info.key != "name" && binding.info.role != Role::Paragraph)
        binding.reset = [write = binding.write, fallback = binding.info.defaultValue](Transaction& transaction) {
            return write(transaction, [&fallback](const Value&) { return fallback; });
        };
}

template <class Owner>
Status applyUpdate(Owner& owner, const Property<Owner>& property, const ValueUpdate& update) {
    const Value value = update(property.get(owner));
    if (const Text invalid = property.whyInvalid(value); !invalid.empty())
        return invalid;
    assign(owner, property, value);
    return Done{};
}

/// `write` takes the transaction, the property and the ValueUpdate.
template <class Owner>
BindingGroup bindTable(const QString& title, const Table<Owner>& table, const std::vector<const Owner*>& owners,
                       const auto& write) {
    BindingGroup group{title};
    for (const Property<Owner>& property : table) {
        if (!std::ranges::all_of(owners, [&property](const Owner* owner) { return property.applies(*owner); }))
            continue;
        Binding& binding = group.bindings.emplace_back(Binding{property});
        for (const Owner* owner : owners)
            binding.values.push_back(property.get(*owner));
        binding.write = [write, &property](Transaction& transaction, const ValueUpdate& update) {
            return write(transaction, property, update);
        };
        addResetIfSet(binding, !binding.allAre(property.defaultValue));
    }
    return group;
}

} // namespace standee
