#pragma once

#include "app/files/FileStamp.h"

#include <functional>
#include <set>

namespace standee {

/// Runs `work`, which returns the files that it read, and runs it again whenever one of those has changed and all have
/// come to rest. It polls, which also works on a network drive and when git replaces a whole folder.
[[noreturn]] void repeatOnEachChange(const std::function<std::set<std::filesystem::path>()>& work);

} // namespace standee
