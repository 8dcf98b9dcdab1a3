#include "app/export/Export.h"

#include "app/base/Tr.h"
#include "app/export/Manifest.h"
#include "app/export/declarations/Declarations.h"
#include "app/export/light/BakedLight.h"
#include "app/files/StagedFiles.h"
#include "core/bake/Owners.h"
#include "core/bake/SourceMention.h"
#include "core/base/Files.h"
#include "core/base/RealPath.h"

#include <QFile>
#include <QRegularExpression>

namespace standee {
namespace fs = std::filesystem;
namespace {

/// Each folder of a project has its own manifest, so that one export leaves the others alone.
std::string manifestPath(const ExportOptions& options) {
    return (options.folder == ExportOptions::defaultFolder ? "" : options.folder + '/') + ".standee-export";
}

/// The files to write and to remove in the output folder.
struct Changes {
    std::map<std::string, std::string_view> written;
    std::vector<std::string> removed;
    /// The user's versions of files that are replaced, by the paths at which they are kept.
    std::map<std::string, std::string> backups;
    std::vector<Text> notes;
};

fs::file_type typeOf(const fs::path& path) {
    std::error_code ignored;
    return fs::symlink_status(path, ignored).type();
}

std::set<fs::path> inputsOf(const ExportSource& source) {
    std::set<fs::path> inputs{realPath(source.file())};
    for (const ExportLevel& level : source.levels()) {
        inputs.insert(realPath(level.file));
        for (const auto& shared : level.prepared.baked().header().assets)
            for (Asset asset = *shared; const std::string* path : asset.filePaths())
                inputs.insert(realPath(resolvePath(level.prepared.folder(), *path)));
    }
    return inputs;
}

ExportManifest previousManifest(const Target& target, const ExportSource& source, const fs::path& output) {
    if (target.readManifest)
        return target.readManifest(output);
    const auto text = readTextFile(output / pathFromUtf8(manifestPath(source.options)));
    ExportManifest manifest = parseManifest(text ? *text : "");
    manifest.files.try_emplace(manifestPath(source.options));
    return manifest;
}

/// Whether someone has changed the file since the export that recorded `digest`. Git may change its line ends, and
/// Godot fills in its `.import` files, and neither is the user's work.
bool isEdited(const std::string& name, const std::string& bytes, const std::string& digest) {
    return !digest.empty() && !name.ends_with(".import") && digestOf(bytes) != digest &&
           digestOf(QByteArray::fromStdString(bytes).replace("\r\n", "\n").toStdString()) != digest;
}

/// Hidden, so that no engine takes the copy for a part of the game.
std::string freeBackupPath(const fs::path& folder, const std::string& name) {
    for (int number = 1;; ++number)
        if (std::string path = ".standee-edited/" + std::to_string(number) + '/' + name;
            typeOf(folder / pathFromUtf8(path)) == fs::file_type::not_found)
            return path;
}

Result<Changes> planChanges(Changes changes, const ExportProduct& product,
                            const std::map<std::string, std::string>& earlier, const std::set<fs::path>& inputs,
                            const fs::path& folder) {
    const auto matchesManifest = [&](const std::string& name) {
        const auto bytes = readFile(folder / pathFromUtf8(name));
        return bytes && earlier.contains(name) && earlier.at(name) == digestOf(*bytes);
    };
    for (const auto& [name, digest] : earlier)
        if (!changes.written.contains(name) && !inputs.contains(realPath(folder / pathFromUtf8(name))) &&
            matchesManifest(name))
            changes.removed.push_back(name);
    for (const auto& [name, bytes] : std::exchange(changes.written, {})) {
        const fs::path file = folder / pathFromUtf8(name);
        if (typeOf(file) == fs::file_type::not_found) {
            changes.written.emplace(name, bytes);
            continue;
        }
        if (inputs.contains(realPath(file)))
            return Text::tr("%1 belongs to the scene that is being exported; export to another place")
                .arg(utf8Of(file));
        const auto present = readFile(file);
        if (present && *present == bytes)
            continue;
        if (product.optionalFiles.contains(name) && !matchesManifest(name))
            changes.notes.push_back(Text::tr("%1 is your own, and is kept").arg(name));
        else if (product.editableFiles.contains(name) && earlier.contains(name) && !matchesManifest(name))
            changes.notes.push_back(Text::tr("%1 has been changed since it was exported, and is kept").arg(name));
        else if ((earlier.contains(name) || product.sharedFiles.contains(name)) &&
                 typeOf(file) == fs::file_type::regular)
            changes.written.emplace(name, bytes);
        else
            return Text::tr("%1 is in the way, and no earlier export wrote it; move it, or export to another place")
                .arg(utf8Of(file));
        if (present && changes.written.contains(name) && earlier.contains(name) &&
            !product.sharedFiles.contains(name) && isEdited(name, *present, earlier.at(name))) {
            const std::string backup = freeBackupPath(folder, name);
            changes.backups.emplace(backup, *present);
            changes.notes.push_back(
                Text::tr("%1 had been changed since it was exported, and is replaced; your version is now %2")
                    .arg(name)
                    .arg(utf8Of(folder / pathFromUtf8(backup))));
        }
    }
    return changes;
}

/// A file is replaced after those that it names, so a running game that reloads it finds them.
int replacementRank(const std::string& name) {
    if (name.ends_with("levels.json") || name.ends_with(".standee-export"))
        return 2;
    return name.ends_with(".standee") ? 1 : 0;
}

Status apply(const Changes& changes, const fs::path& folder, const Progress& progress) {
    std::vector<std::pair<std::string, std::string_view>> files(changes.backups.begin(), changes.backups.end());
    files.insert(files.end(), changes.written.begin(), changes.written.end());
    std::ranges::stable_sort(files, {}, [](const auto& file) { return replacementRank(file.first); });
    StagedFiles staged(folder);
    for (double done = 0; const auto& [name, bytes] : files) {
        progress(0.9 + 0.1 * done++ / static_cast<double>(files.size()), Text::tr("Writing %1").arg(name));
        if (Status added = staged.add(folder / pathFromUtf8(name), bytes); !added)
            return added;
    }
    if (Status committed = staged.commit(); !committed)
        return committed;
    std::error_code ignored;
    for (const std::string& name : changes.removed)
        fs::remove(folder / pathFromUtf8(name), ignored);
    return Done{};
}

NodeId ownerOfSubject(const Loss& loss) {
    if (loss.prefab) {
        const auto owner = loss.prefab->owners.find(loss.node);
        return owner == loss.prefab->owners.end() ? loss.node : owner->second;
    }
    const BakedScene& baked = loss.level->prepared.baked();
    return baked[ownerOf(baked, baked.slotOf(loss.node))].id;
}

/// What the cells of a terrain or the pieces of a path lose is said once, of that node.
void moveLossesToOwners(std::vector<Loss>& losses) {
    std::set<std::tuple<const ExportLevel*, const ExportPrefab*, NodeId, std::string>> said;
    const auto ofBakedNodes = [](const Text& what) {
        return what.empty() ? what : Text::tr("for the nodes that it bakes to: %1").arg(what);
    };
    std::vector<Loss> kept;
    for (Loss& loss : losses) {
        const NodeId owner = loss.node != 0 && loss.level ? ownerOfSubject(loss) : loss.node;
        if (owner == loss.node)
            kept.push_back(std::move(loss));
        else if (said.emplace(loss.level, loss.prefab, owner, loss.what.str()).second)
            kept.push_back({owner, ofBakedNodes(loss.what), loss.level, loss.prefab, ofBakedNodes(loss.withLabels)});
    }
    losses = std::move(kept);
}

/// What each level says about the whole game, such as a layer's way of sorting, is said once.
void dropRepeatedLosses(std::vector<Loss>& losses) {
    std::set<std::string> said;
    std::erase_if(losses, [&said](const Loss& loss) { return loss.node == 0 && !said.insert(loss.what.str()).second; });
}

Result<ExportProduct> makeProduct(const Target& target, const ExportSource& source) {
    if (!target.bakesLight || !needsBakedLight(source))
        return target.make(source);
    std::vector<Loss> losses;
    std::shared_ptr<const ExportSource> baked = withBakedLight(source, losses);
    auto product = target.make(*baked);
    if (product) {
        product->losses.insert(product->losses.begin(), losses.begin(), losses.end());
        product->bakedSource = std::move(baked);
    }
    return product;
}

} // namespace

Status checkOptions(const Target& target, const ExportOptions& options) {
    if (options.engineLighting && !target.hasEngineLighting)
        return Text::tr("%1 cannot hand the lighting to the engine").arg(target.key);
    if (options.folder != ExportOptions::defaultFolder && !target.hasFolder)
        return Text::tr("%1 has no folder to choose").arg(target.key);
    static const QRegularExpression folder(
        R"(\A(?!addons/standee(/|\z))([^./\\:*?"<>|\p{Cc}][^/\\:*?"<>|\p{Cc}]*)(/(?2))*\z)");
    if (!folder.match(toQt(options.folder)).hasMatch())
        return Text::tr("the folder must be a path inside the project, such as levels/town, that is neither hidden nor "
                        "the add-on's, and \"%1\" is not")
            .arg(options.folder);
    return Done{};
}

Result<ExportProduct> prepareExport(const Target& target, const ExportSource& source) {
    if (const Status checked = checkOptions(target, source.options); !checked)
        return checked.error();
    if (source.levels().empty())
        return Text::tr("the project %1 has no levels, so there is no game to export").arg(utf8Of(source.file()));
    for (const ExportFault& fault : source.faults())
        if (fault.stopsExport)
            return source.isProject() ? Text::tr("%1: %2").arg(utf8Of(fault.level->file.filename())).arg(fault.cause)
                                      : fault.cause;
    auto product = makeProduct(target, source);
    if (!product)
        return product;
    if (target.declarations)
        product->files.merge(target.declarations(source));
    std::ranges::move(lossesOfDeclarations(source), std::back_inserter(product->losses));
    for (const ExportFault& fault : source.faults())
        product->losses.push_back(
            {0, Text::tr("%1; nothing uses it, so it is left out").arg(fault.cause), fault.level});
    moveLossesToOwners(product->losses);
    dropRepeatedLosses(product->losses);
    return product;
}

Text subjectOf(const Loss& loss) {
    if (loss.node == 0 || !loss.level)
        return {};
    if (loss.prefab)
        return Text::tr("%1 of the prefab \"%2\"")
            .arg(loss.prefab->scene.node(loss.node).mention())
            .arg(loss.prefab->name);
    return mentionWithSource(loss.level->prepared.baked(), loss.node);
}

Text describeLoss(const Loss& loss) {
    const Text subject = subjectOf(loss);
    return subject.empty() ? loss.what : Text::tr("%1: %2").arg(subject).arg(loss.what);
}

std::optional<std::string> otherOriginAt(const Target& target, const ExportSource& source, const fs::path& output) {
    std::string earlier = previousManifest(target, source, output).origin;
    // Make Project gives a project the name of the scene that becomes its first level.
    const bool wasItsFirstLevel = source.isProject() && earlier == source.name() &&
                                  std::ranges::count(source.levels(), earlier, &ExportLevel::name) > 0;
    if (earlier.empty() || earlier == source.origin() || wasItsFirstLevel)
        return std::nullopt;
    return earlier;
}

Result<std::vector<Text>> writeExport(const Target& target, const ExportSource& source, const ExportProduct& product,
                                      const fs::path& output) {
    const bool isFolder = target.extension.empty();
    const fs::path folder = isFolder ? output : fs::absolute(output).parent_path();
    if (std::error_code ignored; isFolder && fs::exists(output, ignored) && !fs::is_directory(output, ignored))
        return Text::tr("%1 is a file, but this target writes a folder").arg(utf8Of(output));

    Changes wanted;
    for (const auto& [name, bytes] : product.files)
        wanted.written.emplace(isFolder ? name : utf8Of(output.filename()), bytes);
    const std::string manifest =
        target.readManifest ? "" : manifestJson(product.files, recordedOrigin(source), "\n  ") + '\n';
    if (!manifest.empty())
        wanted.written.emplace(manifestPath(source.options), manifest);
    const auto changes = planChanges(std::move(wanted), product, previousManifest(target, source, output).files,
                                     inputsOf(source), folder);
    if (!changes)
        return changes.error();

    const bool folderIsNew = typeOf(folder) == fs::file_type::not_found;
    if (const Status applied = apply(*changes, folder, source.progress); !applied) {
        if (std::error_code ignored; folderIsNew)
            fs::remove(folder, ignored);
        return applied.error();
    }
    source.progress(1, Text::tr("Done"));
    return changes->notes;
}

} // namespace standee
