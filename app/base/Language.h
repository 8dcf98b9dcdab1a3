#pragma once

#include <QList>
#include <QString>

namespace standee {

struct Language {
    /// The value of `--language`, and the suffix of its file in translations/.
    QString code;
    /// The language's name for itself.
    QString name;
    /// The fallback font. It is named because Chinese, Japanese and Korean fonts draw the same character differently.
    QString font;
};

const QList<Language>& languages();

/// The first supported language among locale names such as "it_CH.UTF-8" or "zh-Hans". Null if there is none.
const Language* findLanguage(const QStringList& preferred);

/// Installs the application's and Qt's translations. An unsupported code falls back to the system's language.
Language installLanguage(const QString& code);

} // namespace standee
