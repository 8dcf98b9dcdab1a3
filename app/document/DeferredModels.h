#pragma once

#include "core/assets/AssetLibrary.h"

#include <set>

namespace standee {

/// The loader of the levels that a window has open. It is hostLoader, except within deferringModels.
AssetLoader documentLoader();

/// Runs `work`, in which a documentLoader reads no model on this thread. Returns the files of the models that it was
/// asked for, which have placeholders until they are offered.
std::set<std::filesystem::path> deferringModels(const std::function<void()>& work);

/// What such a placeholder gives as its cause.
Text modelIsUnread();

} // namespace standee
