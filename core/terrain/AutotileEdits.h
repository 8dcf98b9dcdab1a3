#pragma once

#include "core/base/Result.h"
#include "core/edit/Transaction.h"

namespace standee {

/// The auto-tile of this name, if the image has one, covers the walls under the cells that have `top`.
std::string wallAutotileName(const std::string& top);

/// Gives the image an auto-tile and, if there are two, the one for its walls. Returns the name of the first, which is
/// `stem` and the first number that is free.
std::string addAutotiles(Transaction& transaction, const std::string& asset, std::vector<Autotile> autotiles,
                         const std::string& stem);
/// The scene's cells follow, and so does the auto-tile for its walls.
Status renameAutotile(Transaction& transaction, const std::string& asset, const std::string& from,
                      const std::string& to);
/// The scene's cells that have it take the frame from its middle, so that no ground disappears.
void removeAutotile(Transaction& transaction, const std::string& asset, const std::string& name);

/// Null when the image has none of that name.
const Autotile* findAutotile(const Header& header, const std::string& asset, const std::string& name);

} // namespace standee
