#pragma once

// Conversions between the types of core and those of Qt. A Text is translated when it is converted.

#include "core/base/Text.h"
#include "core/scene/Values.h"

#include <QColor>
#include <QCoreApplication>

#include <filesystem>

namespace standee {

/// The translation context of the application's own strings.
class Tr {
    Q_DECLARE_TR_FUNCTIONS(standee::Tr)
};

inline QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}

inline QString toQt(const std::filesystem::path& path) {
    return QString::fromStdU16String(path.u16string());
}

/// Translates it into the user's language.
inline QString toQt(const Text& text) {
    return toQt(text.str(
        [](const char* source) { return QCoreApplication::translate("standee::Text", source).toStdString(); }));
}

inline QColor toQt(Color color) {
    return {color.r, color.g, color.b, color.a};
}

inline Color toColor(const QColor& color) {
    const QRgb bits = color.rgba();
    return {static_cast<uint8_t>(qRed(bits)), static_cast<uint8_t>(qGreen(bits)), static_cast<uint8_t>(qBlue(bits)),
            static_cast<uint8_t>(qAlpha(bits))};
}

inline std::filesystem::path toPath(const QString& path) {
    return path.toStdU16String();
}

/// For a string that is already translated.
inline Text toText(const QString& text) {
    return Text::verbatim(text.toStdString());
}

} // namespace standee
