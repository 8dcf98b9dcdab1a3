#include "core/assets/Glb.h"

#include "core/assets/GlbHost.h"
#include "core/base/Files.h"

#include <glm/gtc/color_space.hpp>

#include <charconv>

namespace standee {
namespace {

std::string percentDecoded(std::string_view uri) {
    std::string text;
    for (size_t at = 0; at < uri.size(); ++at) {
        uint8_t code = 0;
        const char* digits = uri.data() + at + 1;
        const bool isEscape =
            uri[at] == '%' && at + 2 < uri.size() && std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
        text += isEscape ? static_cast<char>(code) : uri[at];
        at += isEscape ? 2 : 0;
    }
    return text;
}

/// A game decodes PNG and JPEG alone, and has no one to warn.
glb::Host gameHost(const std::filesystem::path& folder) {
    const auto read = [folder](const std::string& uri) -> std::optional<std::string> {
        Result<std::string> bytes = readFile(resolvePath(folder, percentDecoded(uri)));
        return bytes ? std::optional(std::move(*bytes)) : std::nullopt;
    };
    const auto decode = [](std::string_view bytes, const std::string&) -> std::optional<Picture> {
        const auto image = shared(decodeImage(bytes));
        return image ? std::optional(Picture(*image)) : std::nullopt;
    };
    return {read, decode, [](const ModelIssue& issue) {
                if (issue.isDamage())
                    throw ModelIssue(issue);
            }};
}

} // namespace

Result<Geometry> readGlb(std::string_view bytes, const std::filesystem::path& folder) {
    try {
        std::vector<Mesh> meshes;
        for (glb::Part& part : glb::readParts(bytes, gameHost(folder)))
            meshes.push_back(std::move(part.mesh));
        return Geometry(std::move(meshes));
    } catch (const ModelIssue& issue) {
        return issue.text();
    }
}

glm::vec4 storedFromLinear(const glm::vec4& color) {
    // GLM's own exponent is rounded, so it is given; and its curve ends just short of white.
    const glm::vec4 stored = glm::convertLinearToSRGB(color, 2.4F);
    return glm::mix(stored, glm::vec4(1), glm::greaterThanEqual(color, glm::vec4(1)));
}

glm::vec4 linearFromStored(const glm::vec4& color) {
    const glm::vec4 linear = glm::convertSRGBToLinear(glm::clamp(color, 0.F, 1.F));
    return glm::mix(linear, glm::vec4(1), glm::greaterThanEqual(color, glm::vec4(1)));
}

} // namespace standee
