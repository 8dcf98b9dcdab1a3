#pragma once

#include "app/document/Document.h"

#include <QCryptographicHash>

namespace standee {

/// The key under which QSettings stores data about a file.
inline QString settingsKeyOf(const std::filesystem::path& file) {
    return QCryptographicHash::hash(toQt(file).toUtf8(), QCryptographicHash::Sha1).toHex();
}

inline QString settingsKeyOf(const Document& document) {
    return settingsKeyOf(document.file());
}

} // namespace standee
