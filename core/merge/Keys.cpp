#include "core/merge/Keys.h"

#include "core/format/JsonText.h"

#include <algorithm>
#include <map>

namespace standee::merge {
namespace {

/// Null where a side lacks the value.
using Values = Sides<const Json*>;

/// Empty for a value that is absent.
std::string textOf(const Json* value) {
    return value ? value->serialized() : std::string();
}

Text describeValue(const Json* value, const Text& ifAbsent) {
    constexpr size_t maxBytes = 200;
    const std::string text = textOf(value);
    if (text.size() > maxBytes)
        return Text::tr("a long value");
    return value ? Text::verbatim(text) : ifAbsent;
}

/// As a `nameKey`: each item of the list is its own name, as a level's path is.
constexpr std::string_view namedByValue = ".";

/// Lines up the members of three objects by key, or the items of three lists by name, with one row for each.
class AlignedChildren {
public:
    /// `nameKey` is the key that names an item, and is empty for the members of objects.
    AlignedChildren(const Values& parents, std::string_view nameKey) : m_nameKey(nameKey) {
        add(parents.ours, &Values::ours, order.ours);
        add(parents.theirs, &Values::theirs, order.theirs);
        add(parents.base, &Values::base, order.base);
    }

    std::vector<std::pair<std::string, Values>> rows;
    /// The order of each side's children, as indices into `rows`.
    Sides<Sequence> order;
    /// False when the children cannot be lined up: a value has the wrong JSON type, or a name is missing or repeated.
    bool isAligned = true;

private:
    void add(const Json* parent, const Json* Values::*side, Sequence& sequence) {
        if (!parent)
            return;
        isAligned = isAligned && parent->is(m_nameKey.empty() ? JsonType::Object : JsonType::Array);
        for (const Json& child : *parent) {
            const std::string name = m_nameKey.empty()
                                         ? std::string(child.key)
                                         : textOf(m_nameKey == namedByValue ? &child : child.find(m_nameKey));
            const size_t index = m_indices.try_emplace(name, rows.size()).first->second;
            if (index == rows.size())
                rows.emplace_back(name, Values{});
            isAligned = isAligned && !(rows[index].second.*side) && (m_nameKey.empty() || !name.empty());
            rows[index].second.*side = &child;
            sequence.push_back(index);
        }
    }

    std::string_view m_nameKey;
    std::map<std::string, size_t> m_indices;
};

/// The merged JSON when only one side changed the value, or both changed it in the same way. Otherwise none.
std::optional<std::string> trivialMerge(const Values& values) {
    const std::string base = textOf(values.base), ours = textOf(values.ours), theirs = textOf(values.theirs);
    if (ours == theirs || base == theirs)
        return ours;
    return base == ours ? std::optional(theirs) : std::nullopt;
}

class KeyMerge {
public:
    explicit KeyMerge(std::vector<Text>& conflicts) : m_conflicts(conflicts) {}

    /// `holdsObjects` says that every member is an object to merge key by key, whatever its name.
    std::string object(const AlignedChildren& members, const Text& place, bool holdsObjects = false) {
        JsonObjectText merged;
        for (const auto& [key, values] : members.rows)
            if (const std::string text = member(key, values, place, holdsObjects); !text.empty())
                merged.raw(key, text);
        return merged.finish();
    }

private:
    std::string member(const std::string& key, const Values& values, const Text& owner, bool isObject) {
        if (const auto plain = trivialMerge(values))
            return *plain;
        const Text place = Text::tr("%1, \"%2\"").arg(owner).arg(key);
        // A player or a fog that one side has removed is not merged by key, which would leave a part of it behind.
        const bool isKeptByBoth = (key == "player" || key == "fog") && values.ours && values.theirs;
        if (isObject || isKeptByBoth || key == "overrides" || key == "properties" || key == "orbit" || key == "light" ||
            key == "tiles")
            if (const AlignedChildren members(values, ""); members.isAligned)
                return object(members, place, key == "overrides");
        if (key == "levels" || key == "choices")
            if (AlignedChildren names(values, namedByValue); names.isAligned)
                return list(names, place);
        if (const bool hasIds = key == "layers" || key == "assets";
            hasIds || key == "frames" || key == "clips" || key == "classes" || key == "fields" || key == "autotiles")
            if (AlignedChildren items(values, hasIds ? "id" : "name"); items.isAligned)
                return list(items, place);
        return keepOurs(values, place, Text::tr("the default"));
    }

    std::string list(AlignedChildren& items, const Text& owner) {
        const auto placeOf = [&](size_t index) { return Text::tr("%1, %2").arg(owner).arg(items.rows[index].first); };
        std::vector<std::string> texts;
        texts.reserve(items.rows.size());
        for (const auto& [name, values] : items.rows)
            texts.push_back(item(values, placeOf(texts.size())));
        for (Sequence* side : {&items.order.ours, &items.order.theirs})
            std::erase_if(*side, [&texts](size_t index) { return texts[index].empty(); });
        const Sequence order = mergeOrder(items.order, [&](size_t index) {
            m_conflicts.push_back(
                Text::tr("%1: both sides moved it in the order; it stays where ours has it").arg(placeOf(index)));
        });
        return jsonList(order, [&texts](size_t index) { return texts[index]; });
    }

    std::string item(const Values& values, const Text& place) {
        if (const auto plain = trivialMerge(values))
            return *plain;
        if (values.ours && values.theirs && textOf(values.ours->find("type")) == textOf(values.theirs->find("type")))
            return object(AlignedChildren(values, ""), place);
        if (!values.ours && values.base->is(JsonType::Object) && values.theirs->is(JsonType::Object)) {
            m_conflicts.push_back(Text::tr("%1: ours deleted it and theirs changed it; it stays deleted, without %2")
                                      .arg(place)
                                      .arg(describeChanges(textOf(values.base), textOf(values.theirs))));
            return {};
        }
        return keepOurs(values, place, Text::tr("its deletion"));
    }

    std::string keepOurs(const Values& values, const Text& place, const Text& ifAbsent) {
        m_conflicts.push_back(Text::tr("%1: both sides changed it; ours is kept, %2, and theirs was %3")
                                  .arg(place)
                                  .arg(describeValue(values.ours, ifAbsent))
                                  .arg(describeValue(values.theirs, ifAbsent)));
        return textOf(values.ours);
    }

    std::vector<Text>& m_conflicts;
};

} // namespace

std::string mergeKeys(const Sides<std::string>& objects, const Text& place, std::vector<Text>& conflicts) {
    const JsonDocument base(objects.base), ours(objects.ours), theirs(objects.theirs);
    return KeyMerge(conflicts).object(AlignedChildren({&base.root(), &ours.root(), &theirs.root()}, ""), place);
}

Text describeChanges(const std::string& before, const std::string& after) {
    const JsonDocument old(before), now(after);
    const AlignedChildren members({&old.root(), &now.root(), nullptr}, "");
    Text all;
    for (const auto& row : members.rows) {
        if (textOf(row.second.base) == textOf(row.second.ours))
            continue;
        const Text one =
            Text::tr("%1: %2").arg(jsonString(row.first)).arg(describeValue(row.second.ours, Text::tr("the default")));
        all = all.empty() ? one : Text::tr("%1, %2").arg(all).arg(one);
    }
    return all;
}

std::string withValidChanges(const std::string& ours, const std::string& merged,
                             const std::function<bool(const std::string&)>& isValid) {
    const JsonDocument kept(ours), wanted(merged);
    const AlignedChildren members({nullptr, &kept.root(), &wanted.root()}, "");
    std::vector<bool> isTaken(members.rows.size());
    const auto text = [&] {
        JsonObjectText object;
        for (size_t index = 0; index < members.rows.size(); ++index)
            if (const Values& values = members.rows[index].second;
                const Json* value = isTaken[index] ? values.theirs : values.ours)
                object.raw(members.rows[index].first, value->serialized());
        return object.finish();
    };
    for (auto&& taken : isTaken) {
        taken = true;
        taken = isValid(text());
    }
    return text();
}

} // namespace standee::merge
