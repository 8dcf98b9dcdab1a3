#pragma once

#include <QSettings>

namespace standee {

/// A user preference, stored in QSettings.
template <class T>
struct Preference {
    const char* key;
    T defaultValue;

    T get() const { return qvariant_cast<T>(QSettings().value(key, defaultValue)); }
    void set(const T& value) const { QSettings().setValue(key, value); }
};

namespace preference {

/// Empty for the system's language.
inline const Preference<QString> language{"language", {}};
inline constexpr Preference<bool> welcome{"welcome", true};
/// "gpu" or "software", or empty to let the renderer choose.
inline const Preference<QString> spritePath{"spritePath", {}};

// Each speed is a multiple of the default speed.
inline constexpr Preference<double> orbitSpeed{"navigation/orbitSpeed", 1};
inline constexpr Preference<double> zoomSpeed{"navigation/zoomSpeed", 1};
inline constexpr Preference<double> flySpeed{"navigation/flySpeed", 1};
inline constexpr Preference<bool> invertOrbit{"navigation/invertOrbit", false};
inline constexpr Preference<bool> invertZoom{"navigation/invertZoom", false};

} // namespace preference
} // namespace standee
