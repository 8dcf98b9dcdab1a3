#include "core/format/ProjectFile.h"

#include "core/base/Files.h"
#include "core/format/ClassFormat.h"
#include "core/format/JsonText.h"
#include "core/format/ObjectReader.h"
#include "core/format/SceneWriter.h"
#include "core/format/ValueReader.h"
#include "core/scene/AssetPaths.h"

#include <algorithm>
#include <cctype>
#include <set>

namespace standee {
namespace {

constexpr std::string_view projectFormat = "standee-project";

std::optional<OffsetDiagnostic> checkProjectFormat(const Json& root) {
    const Json *format = root.find("format"), *version = root.find("version");
    if (!format || !format->is(JsonType::String) || format->text != projectFormat)
        return OffsetDiagnostic{Severity::Error, (format ? *format : root).offset,
                                Text::tr("this is not a Standee project: it lacks \"format\": \"standee-project\"")};
    const double number = version && version->is(JsonType::Number) ? version->number() : 0;
    if (number > projectVersion)
        return OffsetDiagnostic{
            Severity::Error, version->offset,
            Text::tr("the project has version %1, which needs a newer Standee; this one reads up to version %2")
                .arg(number)
                .arg(projectVersion)};
    if (number != projectVersion)
        return OffsetDiagnostic{Severity::Error, (version ? *version : root).offset,
                                Text::tr("the project needs a \"version\" that is a whole number, such as 1")};
    return std::nullopt;
}

/// Returns each level's path, at its place.
std::vector<OffsetDiagnostic> readLevels(const Json& list, Project& project, DiagnosticCollector& diagnostics) {
    std::vector<OffsetDiagnostic> places;
    if (!expect(list, JsonType::Array, list.key, diagnostics))
        return places;
    std::map<std::string, std::string> pathsByName;
    for (const Json& level : list) {
        if (!expect(level, JsonType::String, list.key, diagnostics))
            continue;
        std::string path(level.text);
        std::ranges::replace(path, '\\', '/');
        const std::string name = levelName(pathFromUtf8(path));
        if (name.empty())
            diagnostics.error(level.offset, Text::tr("a level needs the path of a file, not \"%1\"").arg(path));
        else if (const auto [other, isNew] = pathsByName.try_emplace(name, path); !isNew)
            diagnostics.error(level.offset,
                              Text::tr("the levels %1 and %2 are both named \"%3\"; rename one of the files")
                                  .arg(other->second)
                                  .arg(path)
                                  .arg(name));
        places.push_back({Severity::Error, level.offset, Text::verbatim(path)});
        project.levels.push_back(std::move(path));
    }
    return places;
}

} // namespace

bool isProjectFile(const std::filesystem::path& file) {
    return std::ranges::equal(utf8Of(file.extension()), projectExtension, {},
                              [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
}

std::string levelName(const std::filesystem::path& file) {
    return utf8Of(file.stem());
}

LoadedProject readProject(std::string_view text) {
    const JsonDocument json(text);
    if (const auto fatal = json.error() ? json.error() : checkProjectFormat(json.root()))
        return {.diagnostics = locate(text, {*fatal})};
    DiagnosticCollector diagnostics;
    for (const OffsetDiagnostic& repeated : json.repeatedKeys())
        diagnostics.add(repeated);
    LoadedProject loaded{.assetPlaces = placeAssets(text, json.root())};
    Project project;
    for (const Json& member : json.root()) {
        if (member.key == "levels") {
            for (const Diagnostic& level : locate(text, readLevels(member, project, diagnostics)))
                loaded.levelPlaces.emplace(level.cause.str(), level.place);
        } else if (member.key == "layers") {
            // An empty list stands for the default layer, as no list does.
            if (!member.is(JsonType::Array) || member.size > 0)
                project.layers = readLayers(member, formatVersion, diagnostics);
        } else if (member.key == "assets") {
            project.assets = readAssets(member, formatVersion, diagnostics);
        } else if (member.key == "classes" && (!member.is(JsonType::Array) || member.size > 0)) {
            project.classes = readClasses(member, diagnostics);
        } else if (member.key != "format" && member.key != "version") {
            project.unknownKeys.push_back({std::string(member.key), member.serialized()});
        }
    }
    loaded.diagnostics = diagnostics.locateIn(text);
    if (!diagnostics.hasErrors())
        loaded.project = std::move(project);
    return loaded;
}

LoadedProject readProjectFile(const std::filesystem::path& file) {
    const auto text = readTextFile(file);
    return text ? readProject(*text) : LoadedProject{.diagnostics = {{Severity::Error, {}, text.error()}}};
}

std::string projectText(const Project& project) {
    std::string text;
    const std::function<void(std::string_view)> append = [&text](std::string_view piece) { text += piece; };
    JsonFileText file(append);
    file.raw("format", jsonString(projectFormat));
    file.raw("version", std::to_string(projectVersion));
    file.lines("levels", project.levels, jsonString);
    file.lines("layers", project.layers, layerText);
    file.lines("assets", project.assets, [](const Shared<Asset>& asset) { return assetText(*asset); });
    file.lines("classes", project.classes, classText);
    // An empty list of classes is kept as an unknown key, so that saving changes no byte.
    for (const UnknownKey& unknown : project.unknownKeys)
        if (unknown.key != "classes" || project.classes.empty())
            file.raw(unknown.key, unknown.json);
    file.finish();
    return text;
}

void joinProject(Header& header, const Project& project, const std::filesystem::path& projectFolder,
                 const std::filesystem::path& sceneFolder) {
    header.layers = project.layers;
    std::erase_if(header.assets, [](const Shared<Asset>& asset) { return asset->inProject; });
    std::set<std::string_view> own;
    for (const Shared<Asset>& asset : header.assets)
        own.insert(asset->id);
    std::vector<Shared<Asset>> shared;
    for (const Shared<Asset>& asset : project.assets)
        if (!own.contains(asset->id))
            shared.emplace_back(rebased(*asset, projectFolder, sceneFolder)).edit().inProject = true;
    header.assets.insert(header.assets.begin(), shared.begin(), shared.end());

    std::erase_if(header.classes, [](const ClassDefinition& each) { return each.inProject; });
    auto place = header.classes.begin();
    for (const ClassDefinition& each : project.classes)
        if (!header.classNamed(each.name)) {
            place = header.classes.insert(place, each);
            (place++)->inProject = true;
        }
}

Project withSharedPartOf(Project project, const Header& header, const std::filesystem::path& projectFolder,
                         const std::filesystem::path& sceneFolder) {
    project.layers = header.layers;
    project.assets.clear();
    for (const Shared<Asset>& asset : header.assets)
        if (asset->inProject)
            project.assets.emplace_back(rebased(*asset, sceneFolder, projectFolder)).edit().inProject = false;
    project.classes.clear();
    for (const ClassDefinition& each : header.classes)
        if (each.inProject)
            project.classes.emplace_back(each).inProject = false;
    return project;
}

} // namespace standee
