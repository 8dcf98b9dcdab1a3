#include "render/gl/DriverKind.h"

#include <algorithm>
#include <cstdlib>

namespace standee {

bool isSoftwareRasterizer() {
    constexpr std::array names{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
    return std::ranges::any_of(
        names, [driver = Renderer::driver()](const char* name) { return driver.find(name) != std::string::npos; });
}

Result<SpritePath> chooseSpritePath(SpritePath wanted) {
    if (wanted != SpritePath::Automatic)
        return wanted;
    const char* variable = std::getenv("STANDEE_SPRITE_PATH"); // NOLINT(concurrency-mt-unsafe)
    const std::string_view forced = variable ? variable : "";
    if (forced.empty())
        return isSoftwareRasterizer() ? SpritePath::Software : SpritePath::Gpu;
    if (forced != "gpu" && forced != "software")
        return Text::tr("STANDEE_SPRITE_PATH must be gpu or software, not \"%1\"").arg(forced);
    return forced == "gpu" ? SpritePath::Gpu : SpritePath::Software;
}

} // namespace standee
