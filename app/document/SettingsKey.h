#pragma once

#include "app/document/Document.h"

#include <QCryptographicHash>

namespace standee {

/// The key under which QSettings stores data about the document's file.
inline QString settingsKeyOf(const Document& document) {
    return QCryptographicHash::hash(toQt(document.file()).toUtf8(), QCryptographicHash::Sha1).toHex();
}

} // namespace standee
