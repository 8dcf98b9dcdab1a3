#pragma once

#include "render/runtimes/cpp/World.h"

namespace standee::runtime {

/// Why a game cannot set this key of the node, if it is a text. Empty when it can.
Text whyFixedForText(const standee::Node& node, std::string_view key);

/// Brings a text's glyphs up to date after it has changed from `before`. Any other kind of node is left alone.
void refreshGlyphs(World& world, Transaction& transaction, const standee::Node& before);

/// Why the node cannot be drawn, if it is a text that was never exported.
std::optional<Text> whyTextNeedsExport(const standee::Node& node);

} // namespace standee::runtime
