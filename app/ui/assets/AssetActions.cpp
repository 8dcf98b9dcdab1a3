#include "app/ui/assets/AssetActions.h"

#include "app/document/ProjectSharing.h"
#include "app/document/SelectionQueries.h"
#include "app/import/Clips.h"
#include "app/import/Importer.h"
#include "app/ui/assets/ClipEditor.h"
#include "app/ui/assets/SliceDialog.h"
#include "app/ui/import/Importing.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"
#include "core/base/Files.h"
#include "core/edit/Relink.h"
#include "core/prefab/PrefabFiles.h"
#include <QMainWindow>

namespace standee {
namespace fs = std::filesystem;
namespace {

bool canBeSliced(const Document& document) {
    const Asset* asset = currentAsset(document);
    return asset && isSliceable(*asset) && !document.assets().whyUnreadable(asset->id);
}

/// The selected assets if they are two or more images without frames; otherwise empty.
std::vector<std::string> looseFrames(const Document& document) {
    std::vector<std::string> ids = document.selectedAssets();
    const auto isPlain = [&document](const std::string& id) {
        const Asset& asset = *document.scene().header().asset(id);
        return asset.type == AssetType::Image && asset.frames.empty();
    };
    return ids.size() > 1 && std::ranges::all_of(ids, isPlain) ? ids : std::vector<std::string>();
}

void joinFrames(Document& document) {
    std::vector<std::string> ids = looseFrames(document);
    std::ranges::sort(ids, comesBefore);
    const Header& header = document.authored().header();
    std::vector<std::pair<Asset, glm::ivec2>> images;
    images.reserve(ids.size());
    for (const std::string& id : ids)
        images.emplace_back(*header.asset(id), document.assets().sheet(id).pictures().front().size());
    const std::vector<NumberedRun> runs = numberedRuns(ids);
    const Asset joined = sequenceOf(
        header.freeAssetId(runs.empty() || runs.front().name.empty() ? ids.front() : runs.front().name), images);
    document.edit(Tr::tr("Join into a Clip"), [&joined](Transaction& transaction) {
        transaction.updateHeader([&joined](Header& edited) { putAsset(edited, joined); });
    });
    document.selectParts({{joined.id}});
}

void replaceAsset(Document& document, const std::string& id, const Art& art) {
    document.supplyDecodedFiles(art.decoded);
    document.tryEdit(Tr::tr("Replace Asset"), [&](Transaction& transaction) -> Status {
        if (transaction.scene().header().asset(id)->type != art.asset.type)
            return Text::tr(
                "an image can be replaced by an image or a sheet, a model by a model, and a prefab by a scene");
        transaction.updateAsset(id, [&](Asset& asset) { asset = replacedBy(asset, art, document.assetFolder()); });
        dropLostParts(transaction, id);
        return Done{};
    });
    document.supplyDecodedFiles({});
}

void chooseReplacement(Document& document, QWidget& window) {
    const std::string id = currentAsset(document)->id;
    chooseArt(window, Tr::tr("Replace %1").arg(toQt(id)), QFileDialog::ExistingFile,
              [id, &document, &window](const QStringList& files) {
                  readArtThen(window, files, [id, &document](const std::vector<Art>& art) {
                      replaceAsset(document, id, art.front());
                  });
              });
}

/// The current asset's files come first.
std::vector<fs::path> allMissingFiles(const Document& document) {
    std::vector<fs::path> lost;
    const Header& header = document.authored().header();
    for (const auto& asset : header.assets) {
        // A new prefab has no file until it is saved.
        if (prefabSceneOf(header, document.assetFolder(), asset->id))
            continue;
        const std::vector<fs::path> missing = missingFiles(*asset, document.assetFolder());
        lost.insert(&*asset == currentAsset(document) ? lost.begin() : lost.end(), missing.begin(), missing.end());
    }
    return lost;
}

bool mayHaveMissingFiles(const Document& document) {
    const Asset* asset = currentAsset(document);
    std::error_code error;
    const auto isUnread = [](const auto& entry) { return !entry.second->scene; };
    return std::ranges::any_of(document.assets().diagnostics(), &AssetDiagnostic::unreadable) ||
           std::ranges::any_of(document.authored().header().prefabs, isUnread) ||
           (asset && !asset->source.empty() && !fs::exists(resolvePath(document.assetFolder(), asset->source), error));
}

void relink(Document& document, const std::vector<fs::path>& lost, const fs::path& found) {
    // The user may have chosen any of the missing files, not only the one that the dialog asked for.
    const auto sameName = std::ranges::find(lost, found.filename(), &fs::path::filename);
    document.edit(Tr::tr("Find Missing File"), [&](Transaction& transaction) {
        transaction.updateHeader([&](Header& header) {
            header = relinked(header, document.assetFolder(), sameName == lost.end() ? lost.front() : *sameName, found);
        });
    });
    const auto left = static_cast<int>(allMissingFiles(document).size());
    document.notify(Tr::tr("%Ln file(s) found.", nullptr, static_cast<int>(lost.size()) - left) +
                    (left > 0 ? ' ' + Tr::tr("%Ln file(s) still missing.", nullptr, left) : QString()));
}

void chooseMissingFile(Document& document, QWidget& window) {
    const std::vector<fs::path> lost = allMissingFiles(document);
    if (lost.empty()) {
        document.notify(Tr::tr("No file is missing. One that is damaged can be saved again, or replaced."));
        return;
    }
    fs::path nearest = lost.front();
    while (nearest.has_relative_path() && !QFileInfo(toQt(nearest)).isDir())
        nearest = nearest.parent_path();
    chooseArt(
        window, Tr::tr("Where is %1?").arg(toQt(lost.front().filename())), QFileDialog::ExistingFile,
        [lost, &document](const QStringList& files) { relink(document, lost, toPath(files.front())); }, toQt(nearest));
}

void removeAndReport(Document& document, const QString& name, std::vector<std::string> ids) {
    const std::set<std::string> usedElsewhere = document.sharing().assetsUsedElsewhere(document.level());
    std::erase_if(ids, [&usedElsewhere](const std::string& id) { return usedElsewhere.contains(id); });
    document.edit(name, [&ids](Transaction& transaction) { removeAssets(transaction, ids); });
    document.notify(ids.empty() ? Tr::tr("Every asset is in use.")
                                : Tr::tr("%Ln asset(s) removed from the scene. No file was deleted.", nullptr,
                                         static_cast<int>(ids.size())));
}

/// What the parts of instances show is in use too.
std::vector<std::string> unusedOwnAssets(const Document& document) {
    std::vector<std::string> ids = unusedAssets(document.scene());
    std::erase_if(ids, [&document](const std::string& id) { return !document.authored().header().asset(id); });
    return ids;
}

void removeSelected(Document& document) {
    const std::vector<std::string> ids = document.selectedAssets();
    for (const std::string& id : ids)
        if (const QStringList files = document.sharing().filesUsing(id, document.level()); !files.empty()) {
            document.notify(Tr::tr("\"%1\" stays in the project, because it is used in %2.")
                                .arg(toQt(id), QLocale().createSeparatedList(files)));
            return;
        }
    if (const auto users = static_cast<int>(usersOf(document.scene(), document.selectedParts()).size()); users > 0)
        document.notify(Tr::tr("It is used by %Ln node(s). Select Where Used finds them, to delete or change first.",
                               nullptr, users));
    else
        removeAndReport(document, Tr::tr("Remove Asset"), ids);
}

} // namespace

void addAssetActions(Actions& actions, Workspace& workspace,
                     const std::function<void(const std::string&)>& showFrames) {
    QMenu* menu = actions.menu("assets");
    Document& document = workspace.document;
    QMainWindow& window = actions.window();
    const auto slice = [=, &document, &window] {
        const std::string id = currentAsset(document)->id;
        QObject::connect(openSliceDialog(document, id, window), &QDialog::accepted, &window, [=] { showFrames(id); });
    };
    actions.add(
        menu,
        {"slice", Tr::tr("&Slice…"), "slice", {}, Tr::tr("Cuts an image into a grid of frames."), slice, [&document] {
             return canBeSliced(document);
         }});
    actions.add(menu, {"edit-clips",
                       Tr::tr("Edit &Clips…"),
                       "clip",
                       {},
                       Tr::tr("Builds animations from a sheet's frames, with 1, 4 or 8 directions."),
                       [&document, &window] { openClipEditor(document, currentAsset(document)->id, window); },
                       [&document] { return currentAsset(document) && !currentAsset(document)->frames.empty(); }});
    actions.add(menu, {"join-frames",
                       Tr::tr("&Join into a Clip"),
                       "group",
                       {},
                       Tr::tr("Makes one asset that plays the selected images in turn."),
                       [&document] { joinFrames(document); },
                       [&document] { return !looseFrames(document).empty(); }});
    menu->addSeparator();
    actions.add(menu, {"select-users",
                       Tr::tr("Select &Where Used"),
                       "select",
                       {},
                       {},
                       [&document] { document.select(usersOf(document.scene(), document.selectedParts())); },
                       [&document] { return !document.selectedParts().empty(); }});
    actions.add(menu, {"relink",
                       Tr::tr("Find &Missing File…"),
                       "link",
                       {},
                       Tr::tr("Point at one file that has moved, and those that moved with it follow."),
                       [&document, &window] { chooseMissingFile(document, window); },
                       [&document] { return mayHaveMissingFiles(document); }});
    actions.add(menu, {"replace-asset",
                       Tr::tr("Re&place…"),
                       "import",
                       {},
                       Tr::tr("Shows another file wherever this asset is used."),
                       [&document, &window] { chooseReplacement(document, window); },
                       [&document] { return currentAsset(document) != nullptr; }});
    menu->addSeparator();
    actions.add(menu, {"remove-assets",
                       Tr::tr("&Remove"),
                       "delete",
                       {},
                       Tr::tr("Takes the asset out of the scene. Its file stays."),
                       [&document] { removeSelected(document); },
                       [&document] {
                           return !document.selectedParts().empty() &&
                                  std::ranges::all_of(document.selectedParts(), &AssetPart::isWhole);
                       }});
    actions.add(menu,
                {"remove-unused",
                 Tr::tr("Remove &Unused"),
                 "erase",
                 {},
                 Tr::tr("Takes out every asset that no node shows. The files stay."),
                 [&document] { removeAndReport(document, Tr::tr("Remove Unused Assets"), unusedOwnAssets(document)); },
                 [&document] { return !document.scene().header().assets.empty(); }});
}

} // namespace standee
