#pragma once

#include "app/codecs/Models.h"
#include "core/assets/Image.h"

#include <optional>

namespace standee {

/// Finds a texture or a buffer that a model in `folder` names, and records in the report every file that it looks for.
std::optional<std::filesystem::path> findModelFile(const std::filesystem::path& folder, const std::string& name,
                                                   ConversionReport& report);

struct ModelTexture {
    Image image;
    /// The original file when it is a PNG or JPEG that every runtime can decode, and otherwise empty.
    std::string portableFile;
};

/// `name` gives the file's extension.
std::optional<ModelTexture> decodeModelTexture(std::string_view bytes, const std::filesystem::path& name);

} // namespace standee
