#pragma once

#include "core/edit/Selection.h"
#include <QStringList>
#include <functional>

class QDropEvent;
class QMimeData;
class QWidget;

// How art comes into the window: from a dialog, from a file manager, or dragged out of the Assets panel.
namespace standee {

class Workspace;

/// Adds nodes for the assets through Document::extend, so that importing and placing are one step of undo.
using Placing = std::function<NodeIds(const std::vector<std::string>& assets)>;

void chooseAndImport(Workspace& workspace, QWidget& window);
/// Without `place`, the assets are only selected. Those that fail are listed in a message.
void importFiles(Workspace& workspace, QWidget& window, const QStringList& files, const Placing& place = {});

QMimeData* mimeOfAssets(const std::vector<std::string>& ids);
std::vector<std::string> draggedAssets(const QMimeData& data);
QStringList droppedFiles(const QMimeData& data);

/// Accepts a drag that carries files or assets, always as a copy: a file manager deletes what was moved.
void acceptArt(QDropEvent& event);
/// A scene file is opened instead.
void takeDrop(Workspace& workspace, QWidget& target, QDropEvent& event, const Placing& place = {});

} // namespace standee
