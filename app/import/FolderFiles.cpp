#include "app/import/FolderFiles.h"

#include "app/base/Tr.h"
#include "app/codecs/Fonts.h"
#include "app/codecs/Images.h"
#include "app/codecs/Models.h"
#include "app/import/Clips.h"
#include "app/import/MapFiles.h"
#include "app/import/Sheets.h"
#include "core/base/Files.h"

#include <algorithm>
#include <deque>
#include <set>

namespace standee {
namespace fs = std::filesystem;
namespace {

void sortNaturally(std::vector<fs::path>& files) {
    std::ranges::sort(files, comesBefore, utf8Of);
}

/// Adds the files of one folder to `files`, and its subfolders to `waiting`: links last, so that a folder that can be
/// reached both ways goes by its real name.
void listFolder(const fs::path& folder, std::deque<fs::path>& waiting, std::vector<fs::path>& files,
                std::vector<Text>& warnings) {
    const auto skip = [&warnings](const fs::path& path, const Text& cause) {
        warnings.push_back(Text::tr("%1 was skipped: %2").arg(toText(toQt(utf8Of(path)))).arg(cause));
    };
    std::error_code error;
    std::vector<fs::path> entries;
    for (fs::directory_iterator walk(folder, error); !error && walk != fs::directory_iterator(); walk.increment(error))
        entries.push_back(walk->path());
    if (error)
        skip(folder, Text::verbatim(error.message()));
    std::ranges::sort(entries);
    for (const fs::path& path : entries) {
        const std::string name = utf8Of(path.filename());
        if (name.starts_with('.'))
            continue;
        const fs::file_status status = fs::status(path, error);
        if (toQt(name).toStdString() != name)
            skip(path, Text::tr("its name is not valid UTF-8; rename it"));
        else if (error)
            skip(path, Text::verbatim(error.message()));
        else if (fs::is_regular_file(status))
            files.push_back(path);
        else if (fs::is_directory(status))
            waiting.insert(fs::is_symlink(path, error) ? waiting.end() : waiting.begin(), path);
        else
            skip(path, Text::tr("it is neither a file nor a folder"));
    }
}

bool isAsepriteSource(const fs::path& file) {
    const QString extension = toQt(file.extension()).toLower();
    return extension == ".aseprite" || (extension == ".ase" && hasImageExtension(file));
}

bool isArtFile(const fs::path& file) {
    if (isSheetName(file))
        return !isMapFile(file) && !isTilesetFile(file) && isSheet(file);
    return hasImageExtension(file) || hasFontExtension(file) || hasModelExtension(file);
}

/// Aseprite's files that lie beside the image or the sheet that was exported from them.
void dropExportedSources(std::vector<fs::path>& art) {
    const auto keyOf = [](const fs::path& file) {
        return toQt(utf8Of(file.parent_path()) + '/' + artName(file)).toLower();
    };
    std::set<QString> exported;
    for (const fs::path& file : art)
        if (!isAsepriteSource(file) && (hasImageExtension(file) || isSheetName(file)))
            exported.insert(keyOf(file));
    std::erase_if(art, [&](const fs::path& file) {
        return isAsepriteSource(file) && (exported.contains(keyOf(file)) || exported.contains(keyOf(file) + "-sheet"));
    });
}

} // namespace

FolderFiles filesInFolder(const fs::path& folder, const std::stop_token& stop) {
    FolderFiles found;
    std::vector<fs::path> files, drawings;
    std::set<fs::path> visited;
    for (std::deque waiting{folder}; !waiting.empty() && !stop.stop_requested();) {
        const fs::path next = waiting.front();
        waiting.pop_front();
        if (std::error_code error; visited.insert(fs::weakly_canonical(next, error)).second || error)
            listFolder(next, waiting, files, found.warnings);
    }
    sortNaturally(files);
    std::set<std::string> artNames;
    for (const fs::path& file : files) {
        if (stop.stop_requested())
            break;
        if (isPaintProgramFile(file)) {
            drawings.push_back(file);
        } else if (isArtFile(file)) {
            found.art.push_back(file);
            artNames.insert(artName(file));
        } else if (!isProjectFile(file) && toQt(file.extension()).toLower() != ".standee") {
            found.others.push_back(file);
        }
    }
    dropExportedSources(found.art);
    for (const fs::path& drawing : drawings)
        if (!artNames.contains(artName(drawing)))
            found.warnings.push_back(readArt(drawing).error());
    return found;
}

} // namespace standee
