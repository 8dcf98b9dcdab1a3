#pragma once

#include "core/assets/Image.h"

#include <QImage>

#include <filesystem>

namespace standee {

/// Any format that Qt reads, turned as its EXIF orientation says. `file` is empty for an embedded image.
Result<Image> readImage(std::string_view bytes, const std::filesystem::path& file);

/// readFile, then readImage.
Result<Image> readImageFile(const std::filesystem::path& file);

bool hasImageExtension(const std::filesystem::path& file);

Image toImage(const QImage& image);
QImage toQImage(const Image& image);
std::string encodePng(const QImage& image);
/// As an asset's path, which embeds the image in the scene.
std::string pngDataUri(const QImage& image);

} // namespace standee
