#include "app/codecs/AsepriteBlending.h"

#include <algorithm>
#include <cmath>

namespace standee::aseprite {
namespace {

Color colorOf(int red, int green, int blue, int alpha) {
    return {static_cast<uint8_t>(red), static_cast<uint8_t>(green), static_cast<uint8_t>(blue),
            static_cast<uint8_t>(alpha)};
}

/// 255 · a / b, rounded, and at most 255. It is 0 for 0 / 0.
int quotient(int a, int b) {
    return a == 0 ? 0 : a >= b ? 255 : (a * 255 + b / 2) / b;
}

int screen(int under, int over) {
    return under + over - product(under, over);
}

int hardLight(int base, int light) {
    return light < 128 ? product(base, 2 * light) : screen(base, 2 * light - 255);
}

int softLight(double under, double over) {
    const double lifted = under <= 0.25 ? ((16 * under - 12) * under + 4) * under : std::sqrt(under);
    const double result =
        over <= 0.5 ? under - (1 - 2 * over) * under * (1 - under) : under + (2 * over - 1) * (lifted - under);
    return static_cast<int>(std::lround(result * 255));
}

Vec3 fractionsOf(Color color) {
    return {color.r / 255., color.g / 255., color.b / 255.};
}

double least(const Vec3& color) {
    return std::min({color.x, color.y, color.z});
}

double most(const Vec3& color) {
    return std::max({color.x, color.y, color.z});
}

double luminosity(const Vec3& color) {
    return 0.3 * color.x + 0.59 * color.y + 0.11 * color.z;
}

Vec3 withSaturationOf(const Vec3& color, const Vec3& other) {
    const double range = most(color) - least(color);
    return range > 0 ? (color - least(color)) * (most(other) - least(other)) / range : Vec3(0);
}

/// Channels that leave their range are drawn towards grey, which keeps the luminosity.
Color withLuminosityOf(Vec3 color, const Vec3& other, int alpha) {
    color += luminosity(other) - luminosity(color);
    const double grey = luminosity(color), low = least(color), high = most(color);
    if (low < 0 && low < grey)
        color = grey + (color - grey) * grey / (grey - low);
    if (high > 1 && high > grey)
        color = grey + (color - grey) * (1 - grey) / (high - grey);
    const glm::ivec3 channels(color * 255.);
    return colorOf(channels.x, channels.y, channels.z, alpha);
}

/// The colour that the mode makes of the two, with the source's alpha.
Color mixed(Color backdrop, Color source, BlendMode mode) {
    const auto byChannel = [=](auto mix) {
        return colorOf(mix(backdrop.r, source.r), mix(backdrop.g, source.g), mix(backdrop.b, source.b), source.a);
    };
    const Vec3 below = fractionsOf(backdrop), above = fractionsOf(source);
    switch (mode) {
    case BlendMode::Normal:
        break;
    case BlendMode::Multiply:
        return byChannel(product);
    case BlendMode::Screen:
        return byChannel(screen);
    case BlendMode::Overlay:
        return byChannel([](int under, int over) { return hardLight(over, under); });
    case BlendMode::Darken:
        return byChannel([](int under, int over) { return std::min(under, over); });
    case BlendMode::Lighten:
        return byChannel([](int under, int over) { return std::max(under, over); });
    case BlendMode::ColorDodge:
        return byChannel([](int under, int over) { return quotient(under, 255 - over); });
    case BlendMode::ColorBurn:
        return byChannel([](int under, int over) { return 255 - quotient(255 - under, over); });
    case BlendMode::HardLight:
        return byChannel(hardLight);
    case BlendMode::SoftLight:
        return byChannel([](int under, int over) { return softLight(under / 255., over / 255.); });
    case BlendMode::Difference:
        return byChannel([](int under, int over) { return std::abs(under - over); });
    case BlendMode::Exclusion:
        return byChannel([](int under, int over) { return under + over - 2 * product(under, over); });
    case BlendMode::Hue:
        return withLuminosityOf(withSaturationOf(above, below), below, source.a);
    case BlendMode::Saturation:
        return withLuminosityOf(withSaturationOf(below, above), below, source.a);
    case BlendMode::Color:
        return withLuminosityOf(above, below, source.a);
    case BlendMode::Luminosity:
        return withLuminosityOf(below, above, source.a);
    case BlendMode::Addition:
        return byChannel([](int under, int over) { return std::min(under + over, 255); });
    case BlendMode::Subtract:
        return byChannel([](int under, int over) { return std::max(under - over, 0); });
    case BlendMode::Divide:
        return byChannel(quotient);
    }
    return source;
}

Color laidOver(Color backdrop, Color source, int opacity) {
    const int cover = product(source.a, opacity);
    if (backdrop.a == 0)
        return colorOf(source.r, source.g, source.b, cover);
    const int alpha = screen(backdrop.a, cover);
    const auto channel = [=](int under, int over) { return under + (over - under) * cover / alpha; };
    return colorOf(channel(backdrop.r, source.r), channel(backdrop.g, source.g), channel(backdrop.b, source.b), alpha);
}

/// The two have the same alpha. `share` is from 0 to 255.
Color between(Color from, Color to, int share) {
    const auto channel = [share](int first, int second) { return first + product(second - first, share); };
    return colorOf(channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), from.a);
}

} // namespace

int product(int a, int b) {
    // Shifts round a negative product otherwise than a division would.
    const int scaled = a * b + 128;
    return (scaled + (scaled >> 8)) >> 8;
}

Color blended(Color backdrop, Color source, BlendMode mode, int opacity) {
    if (source.a == 0)
        return backdrop;
    const Color plain = laidOver(backdrop, source, opacity);
    if (mode == BlendMode::Normal || backdrop.a == 0)
        return plain;
    // The mode takes effect as far as the backdrop is opaque, and then again as far as both are.
    const Color full = laidOver(backdrop, mixed(backdrop, source, mode), opacity);
    return between(between(plain, full, backdrop.a), full, product(backdrop.a, product(source.a, opacity)));
}

} // namespace standee::aseprite
