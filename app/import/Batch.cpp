#include "app/import/Batch.h"

#include "app/base/Tr.h"
#include "app/codecs/Fonts.h"
#include "app/codecs/Images.h"
#include "app/codecs/Models.h"
#include "app/import/Clips.h"
#include "app/import/Sheets.h"
#include "core/base/Files.h"

#include <QDirIterator>

#include <algorithm>
#include <map>
#include <set>

namespace standee {
namespace fs = std::filesystem;
namespace {

/// Leaves out hidden files, and those that are plainly not art: licences, settings, buffers.
std::vector<fs::path> artIn(const fs::path& folder, const std::stop_token& stop, Batch& batch) {
    std::vector<fs::path> files, drawings;
    QDirIterator walk(toQt(folder), QDir::Files, QDirIterator::Subdirectories);
    while (walk.hasNext() && !stop.stop_requested()) {
        const fs::path file = toPath(walk.next()).lexically_normal();
        if (isPaintProgramFile(file))
            drawings.push_back(file);
        else if (hasImageExtension(file) || hasFontExtension(file) ||
                 (isSheetName(file) ? isSheet(file) : hasModelExtension(file)))
            files.push_back(file);
    }
    std::ranges::sort(files, comesBefore, [](const fs::path& file) { return file.string(); });
    for (const fs::path& drawing : drawings)
        if (std::ranges::none_of(files, [&](const fs::path& file) { return artName(file) == artName(drawing); }))
            batch.warnings.push_back(readArt(drawing).error());
    if (files.empty() && !stop.stop_requested())
        batch.refusals.push_back(Text::tr("the folder %1 holds no image, sprite sheet or model").arg(folder.string()));
    return files;
}

std::optional<Art> asSequence(const std::string& name, const std::vector<const Art*>& members) {
    std::vector<const Image*> pictures;
    Art sequence{.size = members.front()->size};
    std::vector<std::pair<Asset, glm::ivec2>> images;
    for (const Art* member : members) {
        const auto& [file, page] = *member->decoded.images.begin();
        pictures.push_back(page->get());
        images.emplace_back(member->asset, (*page)->size);
        sequence.files.push_back(file);
        sequence.decoded.images.emplace(file, page);
    }
    if (!looksLikeAnimation(pictures))
        return std::nullopt;
    sequence.asset = sequenceOf(name, images);
    return sequence;
}

/// Replaces the images at `indices` with one sequence, if they look like the frames of an animation.
void joinIfAnimation(std::map<size_t, Art>& read, const std::vector<size_t>& indices, const std::string& name) {
    std::vector<const Art*> members;
    members.reserve(indices.size());
    for (const size_t index : indices)
        members.push_back(&read.at(index));
    std::optional<Art> sequence = asSequence(name, members);
    if (!sequence)
        return;
    read.at(indices.front()) = std::move(*sequence);
    for (size_t member = 1; member < indices.size(); ++member)
        read.erase(indices[member]);
}

void joinSequences(std::map<size_t, Art>& read) {
    std::map<fs::path, std::vector<size_t>> imagesByFolder;
    for (const auto& [index, art] : read)
        if (art.asset.type == AssetType::Image && art.asset.frames.empty())
            imagesByFolder[art.files.front().parent_path()].push_back(index);
    for (const auto& [folder, images] : imagesByFolder) {
        std::vector<std::string> names;
        for (const size_t index : images)
            names.push_back(read.at(index).asset.id);
        for (const NumberedRun& run : numberedRuns(names)) {
            std::vector<size_t> indices;
            indices.reserve(run.members.size());
            for (const size_t member : run.members)
                indices.push_back(images[member]);
            joinIfAnimation(read, indices, run.name.empty() ? folder.filename().string() : run.name);
        }
    }
}

} // namespace

Batch readBatch(const std::vector<fs::path>& paths, const std::stop_token& stop, const BatchProgress& progress) {
    Batch batch;
    std::vector<fs::path> files;
    for (const fs::path& given : paths) {
        const fs::path path = fs::absolute(given).lexically_normal();
        std::error_code error;
        const std::vector<fs::path> found =
            fs::is_directory(path, error) ? artIn(path, stop, batch) : std::vector{path};
        files.insert(files.end(), found.begin(), found.end());
    }
    std::map<size_t, Art> read;
    std::set<fs::path> alreadyUsed;
    FolderImageSizes folderSizes;
    size_t done = 0;
    // Images come last, when it is known which of them belong to a sheet or a model.
    for (const bool images : {false, true})
        for (size_t index = 0; index < files.size() && !stop.stop_requested(); ++index) {
            if (hasImageExtension(files[index]) != images)
                continue;
            if (progress)
                progress(done++, files.size(), files[index]);
            if (alreadyUsed.contains(files[index]))
                continue;
            if (auto art = readArt(files[index], stop, folderSizes)) {
                alreadyUsed.insert(art->files.begin(), art->files.end());
                batch.warnings.insert(batch.warnings.end(), art->warnings.begin(), art->warnings.end());
                read.emplace(index, std::move(*art));
            } else {
                batch.refusals.push_back(art.error());
            }
        }
    joinSequences(read);
    for (auto& [index, art] : read)
        batch.art.push_back(std::move(art));
    return batch;
}

} // namespace standee
