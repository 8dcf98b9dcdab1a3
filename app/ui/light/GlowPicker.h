#pragma once

class QWidget;

namespace standee {

class Document;

/// Whether the active node is a sprite with an image, and takes light.
bool canPickGlow(const Document& document);
/// Shows the active sprite's picture. A click on it makes that colour glow on the selected sprites.
void pickGlow(Document& document, QWidget& parent);

} // namespace standee
