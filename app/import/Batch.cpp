#include "app/import/Batch.h"

#include "app/codecs/Images.h"
#include "app/import/Clips.h"
#include "app/import/FolderFiles.h"
#include "app/import/MapFiles.h"
#include "core/base/Files.h"

#include <algorithm>
#include <map>
#include <set>

namespace standee {
namespace fs = std::filesystem;
namespace {

std::vector<fs::path> artIn(const fs::path& folder, const std::stop_token& stop, Batch& batch) {
    FolderFiles found = filesInFolder(folder, stop);
    batch.warnings.insert(batch.warnings.end(), found.warnings.begin(), found.warnings.end());
    batch.skipped.insert(batch.skipped.end(), found.others.begin(), found.others.end());
    if (found.art.empty() && !stop.stop_requested())
        batch.refusals.push_back(Text::tr("the folder %1 holds no image, sprite sheet or model").arg(utf8Of(folder)));
    return std::move(found.art);
}

Result<Art> readArtOrMap(const fs::path& file, MapLink mapChoices, const std::stop_token& stop,
                         FolderImageSizes& folderSizes) {
    mapChoices.file = file;
    if (isMapFile(file))
        return readMapArt(mapChoices);
    return isTilesetFile(file) ? readTilesetArt(file) : readArt(file, stop, folderSizes);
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
            joinIfAnimation(read, indices, run.name.empty() ? utf8Of(folder.filename()) : run.name);
        }
    }
}

} // namespace

Batch readBatch(const std::vector<fs::path>& paths, const std::stop_token& stop, const BatchProgress& progress,
                const MapLink& mapChoices) {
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
            if (auto art = readArtOrMap(files[index], mapChoices, stop, folderSizes)) {
                alreadyUsed.insert(art->files.begin(), art->files.end());
                batch.warnings.insert(batch.warnings.end(), art->warnings.begin(), art->warnings.end());
                read.emplace(index, std::move(*art));
            } else {
                batch.refusals.push_back(art.error());
            }
        }
    std::erase_if(batch.skipped, [&alreadyUsed](const fs::path& file) { return alreadyUsed.contains(file); });
    joinSequences(read);
    for (auto& [index, art] : read)
        batch.art.push_back(std::move(art));
    return batch;
}

Text skippedSentence(const std::vector<fs::path>& skipped) {
    std::string names;
    for (const fs::path& file : skipped)
        names.append(names.empty() ? "" : ", ").append(utf8Of(file.filename()));
    return Text::tr("a folder gives only its art, so these files were skipped: %1").arg(names);
}

} // namespace standee
