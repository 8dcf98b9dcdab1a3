#pragma once

#include "core/assets/Image.h"
#include "core/scene/Asset.h"

#include <QImage>

#include <filesystem>

namespace standee {

/// Any format that Qt reads, turned as its EXIF orientation says. `file` is empty for an embedded image.
Result<Image> readImage(std::string_view bytes, const std::filesystem::path& file);

/// readFile, then readImage.
Result<Image> readImageFile(const std::filesystem::path& file);

bool hasImageExtension(const std::filesystem::path& file);

/// An asset with the frames and the clip of an animated GIF or WebP, and with none for a still image. The first frame
/// is the file itself; the others are embedded, so that no runtime has to play such a file.
Result<Asset> readAnimatedImage(const std::filesystem::path& file);

Image toImage(const QImage& image);
QImage toQImage(const Image& image);
std::string encodePng(const QImage& image);
/// As an asset's path, which embeds the image in the scene.
std::string pngDataUri(const QImage& image);

} // namespace standee
