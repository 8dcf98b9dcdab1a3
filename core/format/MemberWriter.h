#pragma once

// Writes JSON objects by their property tables.

#include "core/format/JsonText.h"

#include <algorithm>

namespace standee {

/// Writes the members of one object. An unknown value of a known key is written in that key's place, and unknown keys
/// go last.
template <class Sink>
class Members {
public:
    Members(Sink& sink, const UnknownKeys& kept) : m_sink(sink), m_unknownKeys(kept), m_written(kept.size()) {}

    template <class Owner>
    void rows(const Table<Owner>& table, const Owner& owner, std::string_view type = {}) {
        for (const auto& property : table) {
            const Value value = property.get(owner);
            const bool isDefault = value == property.defaultValue;
            const bool wasUnknown = isDefault && !m_unknownKeys.empty() && putUnknown(property.key);
            if (!wasUnknown && (!isDefault || property.required))
                put(property.key, propertyText(value, property));
            if (!type.empty() && property.key == "id" && !putUnknown("type"))
                put("type", jsonString(type));
        }
    }

    void put(std::string_view key, const std::string& json) {
        takeUnknown(key);
        m_sink.raw(key, json);
    }

    void finish() {
        for (size_t index = 0; index < m_unknownKeys.size(); ++index)
            if (!m_written[index])
                m_sink.raw(m_unknownKeys[index].key, m_unknownKeys[index].json);
    }

private:
    const UnknownKey* takeUnknown(std::string_view key) {
        const auto found = std::ranges::find(m_unknownKeys, key, &UnknownKey::key);
        if (found == m_unknownKeys.end())
            return nullptr;
        m_written[static_cast<size_t>(found - m_unknownKeys.begin())] = true;
        return &*found;
    }

    bool putUnknown(std::string_view key) {
        const UnknownKey* kept = takeUnknown(key);
        if (kept)
            m_sink.raw(key, kept->json);
        return kept != nullptr;
    }

    Sink& m_sink;
    const UnknownKeys& m_unknownKeys;
    std::vector<bool> m_written;
};

using ObjectMembers = Members<JsonObjectText>;

std::string objectText(const UnknownKeys& kept, const auto& fill) {
    JsonObjectText object;
    ObjectMembers members(object, kept);
    fill(members);
    members.finish();
    return object.finish();
}

template <class Owner>
std::string plainText(const Table<Owner>& table, const Owner& owner) {
    return objectText(owner.unknownKeys, [&](ObjectMembers& members) { members.rows(table, owner); });
}

} // namespace standee
