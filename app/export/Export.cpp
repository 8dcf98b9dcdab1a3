#include "app/export/Export.h"

#include "app/base/Tr.h"
#include "app/export/Record.h"
#include "app/files/StagedFiles.h"
#include "core/base/Files.h"

#include <QFile>

namespace standee {
namespace fs = std::filesystem;
namespace {

constexpr const char* recordName = ".standee-export";

/// What has to happen in the output folder.
struct Changes {
    std::map<std::string, std::string_view> written;
    std::vector<std::string> removed;
    std::vector<Text> notes;
};

fs::path realPath(const fs::path& path) {
    std::error_code ignored;
    return fs::weakly_canonical(path, ignored);
}

fs::file_type typeOf(const fs::path& path) {
    std::error_code ignored;
    return fs::symlink_status(path, ignored).type();
}

std::set<fs::path> inputsOf(const ExportSource& source) {
    std::set<fs::path> inputs{realPath(source.file)};
    for (const auto& shared : source.scene.header().assets)
        for (Asset asset = *shared; const std::string* path : asset.filePaths())
            inputs.insert(realPath(resolvePath(source.folder, *path)));
    return inputs;
}

ExportRecord earlierRecord(const Target& target, const fs::path& output) {
    if (target.readRecord)
        return target.readRecord(output);
    const auto text = readTextFile(output / recordName);
    ExportRecord record = parseRecord(text ? *text : "");
    record.try_emplace(recordName);
    return record;
}

Result<Changes> planChanges(Changes changes, const ExportProduct& product, const ExportRecord& earlier,
                            const std::set<fs::path>& inputs, const fs::path& folder) {
    const auto isAsRecorded = [&](const std::string& name) {
        const auto bytes = readFile(folder / name);
        return bytes && earlier.contains(name) && earlier.at(name) == digestOf(*bytes);
    };
    for (const auto& [name, digest] : earlier)
        if (!changes.written.contains(name) && !inputs.contains(realPath(folder / name)) && isAsRecorded(name))
            changes.removed.push_back(name);
    for (const auto& [name, bytes] : std::exchange(changes.written, {})) {
        const fs::path file = folder / name;
        if (typeOf(file) == fs::file_type::not_found) {
            changes.written.emplace(name, bytes);
            continue;
        }
        if (inputs.contains(realPath(file)))
            return Text::tr("%1 belongs to the scene that is being exported; export to another place")
                .arg(file.string());
        if (const auto present = readFile(file); present && *present == bytes)
            continue;
        if (product.fallbacks.contains(name) && !isAsRecorded(name))
            changes.notes.push_back(Text::tr("%1 is your own, and is kept").arg(name));
        else if (product.starters.contains(name) && earlier.contains(name) && !isAsRecorded(name))
            changes.notes.push_back(Text::tr("%1 has been changed since it was exported, and is kept").arg(name));
        else if (earlier.contains(name) && typeOf(file) == fs::file_type::regular)
            changes.written.emplace(name, bytes);
        else
            return Text::tr("%1 is in the way, and no earlier export wrote it; move it, or export to another place")
                .arg(file.string());
    }
    return changes;
}

Status apply(const Changes& changes, const fs::path& folder, const Progress& progress) {
    StagedFiles staged(folder);
    for (double done = 0; const auto& [name, bytes] : changes.written) {
        progress(0.9 + 0.1 * done++ / static_cast<double>(changes.written.size()), Text::tr("Writing %1").arg(name));
        if (Status added = staged.add(folder / name, bytes); !added)
            return added;
    }
    if (Status committed = staged.commit(); !committed)
        return committed;
    std::error_code ignored;
    for (const std::string& name : changes.removed)
        fs::remove(folder / name, ignored);
    return Done{};
}

} // namespace

Result<ExportProduct> prepareExport(const Target& target, const ExportSource& source) {
    for (const AssetDiagnostic& problem : source.assets.diagnostics())
        if (problem.unreadable)
            return problem.cause;
    return target.make(source);
}

Text describeLoss(const Loss& loss, const Scene& scene) {
    const Node* node = scene.find(loss.node);
    return node ? Text::tr("%1: %2").arg(node->mention()).arg(loss.what) : loss.what;
}

Result<std::vector<Text>> writeExport(const Target& target, const ExportSource& source, const ExportProduct& product,
                                      const fs::path& output) {
    const bool isFolder = target.extension.empty();
    const fs::path folder = isFolder ? output : fs::absolute(output).parent_path();
    if (std::error_code ignored; isFolder && fs::exists(output, ignored) && !fs::is_directory(output, ignored))
        return Text::tr("%1 is a file, but this target writes a folder").arg(output.string());

    Changes wanted;
    for (const auto& [name, bytes] : product.files)
        wanted.written.emplace(isFolder ? name : output.filename().string(), bytes);
    const std::string record = target.readRecord ? "" : recordJson(product.files, "\n  ") + '\n';
    if (!record.empty())
        wanted.written.emplace(recordName, record);
    const auto changes =
        planChanges(std::move(wanted), product, earlierRecord(target, output), inputsOf(source), folder);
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
