#pragma once

#include "core/assets/Image.h"

#include <QImage>

#include <filesystem>

namespace standee {

/// Decodes TGA, Aseprite's files and any format that Qt reads, and applies its EXIF orientation. Of an animation, it
/// gives the first frame. `file` is empty for an embedded image.
Result<Image> readImage(std::string_view bytes, const std::filesystem::path& file);

/// readFile, then readImage.
Result<Image> readImageFile(const std::filesystem::path& file);

bool isAseprite(std::string_view bytes);

/// Only an .ase file is opened, since other programs use that extension too.
bool hasImageExtension(const std::filesystem::path& file);

Image toImage(const QImage& image);
QImage toQImage(const Image& image);
std::string encodePng(const QImage& image);
/// A data URI. Used as an asset's path, it embeds the image in the scene.
std::string pngDataUri(const QImage& image);

} // namespace standee
