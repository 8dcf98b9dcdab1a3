// format_reference check|write SOURCE_FOLDER

#include "core/base/Files.h"
#include "core/reference/Reference.h"

#include <fstream>
#include <iostream>

namespace {

std::string textOf(const std::filesystem::path& file) {
    const auto text = standee::readFile(file);
    return text ? *text : "";
}

} // namespace

int main(int argc, char** argv) try {
    using namespace standee::reference;
    if (argc != 3)
        throw std::runtime_error("the call is format_reference check|write SOURCE_FOLDER");
    const std::filesystem::path root = argv[2], page = root / "resources/docs/scene-format.md";
    int status = 0;
    for (const auto& [file, wanted] :
         {std::pair(page, pageText(textOf(page))), std::pair(root / "resources/schema/scene.schema.json", schemaText()),
          std::pair(root / "render/runtimes/three/src/keys.js", scriptText())}) {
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
