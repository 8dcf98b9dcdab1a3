#pragma once

// Converting a model can take seconds. These run their work with placeholders for its models, and then convert those
// on another thread. If that is slow, they wait in a dialog, from which the user can go on without them.

#include "app/document/ProjectOpening.h"

class QWidget;

namespace standee {

class Document;

Result<OpenedFiles> openWithModels(QWidget& window, const std::function<Result<OpenedFiles>()>& open);
/// `reload` reads some of the document's files again.
void reloadWithModels(QWidget& window, Document& document, const std::function<void()>& reload);

} // namespace standee
