#include "core/scene/Asset.h"

#include "core/base/Files.h"

namespace standee {

std::vector<std::string*> Asset::filePaths() {
    std::vector<std::string*> paths{&path, &source};
    for (Frame& frame : frames)
        paths.push_back(&frame.path);
    std::erase_if(paths, [this](const std::string* each) { return each->empty() || isDataUri(*each) || isBuiltin(); });
    return paths;
}

} // namespace standee
