#include "core/format/LevelCheck.h"

#include "core/base/Files.h"
#include "core/base/RealPath.h"

namespace standee {

Text whyNotALevel(const LoadedScene& loaded, const std::filesystem::path& file, const std::string& written,
                  const std::filesystem::path& projectFile) {
    namespace fs = std::filesystem;
    if (const std::string& named = loaded.header.project; !named.empty()) {
        const fs::path other = resolvePath(baseFolderOf(file), named);
        if (std::error_code ignored; fs::equivalent(other, projectFile, ignored))
            return {};
        return Text::tr("the level %1 belongs to another project, %2").arg(written).arg(utf8Of(other));
    }
    if (loaded.scene)
        return Text::tr("the level %1 is a lone scene; to belong to this project it needs \"project\": \"%2\"")
            .arg(written)
            .arg(writtenPath(realPath(file).parent_path(), realPath(projectFile)));
    if (!loaded.diagnostics.empty() && loaded.diagnostics.front().place.line == 0)
        return Text::tr("the level %1 cannot be read: %2").arg(written).arg(loaded.diagnostics.front().cause);
    return {};
}

} // namespace standee
