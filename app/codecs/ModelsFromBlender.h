#pragma once

#include "core/base/Text.h"

#include <QString>

namespace standee {

/// The version of Blender that saved a .blend file, such as 279 or 402. 0 for any other file. One that is compressed
/// with Zstandard gives 300, the first version that does so.
int blendVersion(const QString& file);

/// From this version, materials are shader nodes, which Assimp does not read.
constexpr int firstBlenderOfNodes = 280;

/// Whether the file is a .blend, OBJ, MTL or X3D file from a Blender that keeps its materials' colours in linear light.
bool hasBlendersLinearColors(const QString& file);
/// The same, from the name that an FBX or Collada file gives for its exporter.
bool isLinearBlender(const QString& generator);

/// What to do with a .blend file that could not be read, if it is too new. Empty for any other file.
Text adviceForNewBlend(const QString& file);

} // namespace standee
