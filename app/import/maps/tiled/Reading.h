#pragma once

#include "app/import/maps/Map.h"
#include "app/import/maps/tiled/Element.h"
#include "core/base/Limits.h"

#include <set>

namespace standee::tiled {

/// What all parts of one reading share: the map so far, the files that it has taken, and the memory that it may take.
class Reading {
public:
    /// `tried`, if given, gets each other file before it is opened, and so has them when the reading fails too.
    Reading(const std::filesystem::path& file, MapFileList* tried) : m_tried(tried) { map.files = {file}; }

    /// The file that `referrer` names under `key`. `unreadable` is a sentence that takes its path and a cause.
    Document open(const Element& referrer, std::string_view key, const Text& unreadable);
    Document open(const std::filesystem::path& file);
    /// An `image` element's pixels, with its transparent colour taken out.
    MapImage image(const Element& element);

    /// Counts memory that the size of the files does not bound, and fails at `element` once that is too much.
    void spend(size_t bytes, const Element& element);
    /// Lists each thing once.
    void leaveOut(const Text& thing);
    /// Lists the children whose names are not among `known`.
    void leaveOutUnknown(const Element& element, std::initializer_list<std::string_view> known);

    Map map;

private:
    void noteFile(const std::filesystem::path& file);
    MapImage decodeImage(const Element& element);

    MapFileList* m_tried;
    size_t m_bytesLeft = limits::expandedBytes;
    std::set<std::string> m_listed;
    /// By file, and the transparent colour as it is written.
    std::map<std::pair<std::filesystem::path, std::string>, MapImage> m_images;
};

/// Fails unless the root has this name. `what` is a noun such as "a Tiled map".
void expectRoot(const Document& document, std::string_view name, const Text& what);

} // namespace standee::tiled
