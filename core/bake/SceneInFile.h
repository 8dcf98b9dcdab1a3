#pragma once

#include "core/bake/PreparedScene.h"

namespace standee {

/// A scene that is ready to draw, and the file that it is saved in. The file is empty if it was never saved.
struct SceneInFile {
    std::filesystem::path file;
    std::shared_ptr<const PreparedScene> scene;
};

} // namespace standee
