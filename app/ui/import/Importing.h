#pragma once

#include "app/import/Batch.h"
#include "core/edit/AssetEdits.h"
#include <QFileDialog>
#include <functional>

class QDropEvent;
class QMimeData;
class QWidget;

// Importing art from a dialog or a file manager, and dragging assets out of the Assets panel.
namespace standee {

class Workspace;

/// Adds nodes for the assets through Document::extend, so that importing and placing are one step of undo.
using PlaceAssets = std::function<NodeIds(const AssetParts& parts)>;

/// Opens in `folder`, or else where art was last chosen, and returns at once.
void chooseArt(QWidget& window, const QString& title, QFileDialog::FileMode mode,
               const std::function<void(const QStringList&)>& use, const QString& folder = {});
/// Reads the files in the background, and calls `use` unless it is cancelled. A progress dialog appears if that takes
/// more than a moment. Files that could not be read are listed in a message.
void readArtThen(QWidget& window, const QStringList& files, const std::function<void(const std::vector<Art>&)>& use);
void readBatchThen(QWidget& window, const QStringList& files, const MapLink& mapChoices,
                   const std::function<void(const Batch&)>& use);

/// Without `place`, and for a folder, the assets are only selected. A single map is always added to the scene.
void importFiles(Workspace& workspace, QWidget& window, const QStringList& files, const PlaceAssets& place = {});

QMimeData* mimeOfParts(const AssetParts& parts);
/// The dragged asset parts that exist in the header.
AssetParts draggedParts(const QMimeData& data, const Header& header);
QStringList droppedFiles(const QMimeData& data);

/// Accepts a drag that carries files or assets, always as a copy: a file manager deletes what was moved.
void acceptAssetDrag(QDropEvent& event);
/// Imports dropped files, or places dragged assets. A project, and a scene or a map that is dropped on an untouched
/// window, is opened.
void handleDrop(Workspace& workspace, QWidget& target, QDropEvent& event, const PlaceAssets& place = {});

} // namespace standee
