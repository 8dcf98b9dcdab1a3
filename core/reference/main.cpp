// format_reference check|write SOURCE_FOLDER

#include "core/base/Files.h"
#include "core/reference/Reference.h"

#include <fstream>
#include <iostream>
#include <map>

namespace {

std::string textOf(const std::filesystem::path& file) {
    const auto text = standee::readFile(file);
    return text ? *text : "";
}

/// The text that each wholly or partly generated file should have.
std::map<std::filesystem::path, std::string> generatedFiles(const std::filesystem::path& root) {
    using namespace standee::reference;
    const std::filesystem::path page = root / "resources/docs/scene-format.md", runtimes = root / "render/runtimes";
    std::map<std::filesystem::path, std::string> files{
        {page, pageText(textOf(page))},
        {root / "resources/schema/scene.schema.json", sceneSchemaText()},
        {root / "resources/schema/project.schema.json", projectSchemaText()},
        {root / "resources/conformance/readers/keys.json", readerCasesText()},
        {runtimes / "three/src/keys.js", javaScriptText()},
        {runtimes / "monogame/Standee/Core/SceneFormat.cs", cSharpText()}};
    for (const auto& script : std::filesystem::directory_iterator(runtimes / "godot/addons/standee"))
        if (script.path().extension() == ".gd")
            files.emplace(script.path(), gdScriptText(textOf(script.path())));
    return files;
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 3)
        throw std::runtime_error("the call is format_reference check|write SOURCE_FOLDER");
    int status = 0;
    for (const auto& [file, wanted] : generatedFiles(argv[2])) {
        if (textOf(file) == wanted)
            continue;
        if (argv[1] == std::string_view("write") && std::ofstream(file, std::ios::binary) << wanted << std::flush)
            continue;
        std::cerr << file << " is out of date: run cmake --build build --target format-reference\n";
        status = 1;
    }
    return status;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
