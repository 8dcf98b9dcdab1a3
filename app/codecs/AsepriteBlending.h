#pragma once

// Aseprite's arithmetic for layers, with its rounding, so that a frame equals the PNG that it saves.

#include "core/scene/Values.h"

namespace standee::aseprite {

/// In the order of their numbers in a file.
enum class BlendMode : uint8_t {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide
};

/// a · b / 255, rounded.
int product(int a, int b);

/// `opacity` is from 0 to 255.
Color blended(Color backdrop, Color source, BlendMode mode, int opacity);

} // namespace standee::aseprite
