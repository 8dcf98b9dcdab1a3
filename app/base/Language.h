#pragma once

#include <QList>
#include <QString>

namespace standee {

struct Language {
    /// As `--language` takes it, and as its file in translations/ is named.
    QString code;
    /// In that language.
    QString name;
    /// For letters that the system's font lacks. Chinese, Japanese and Korean fonts draw one character differently.
    QString font;
};

const QList<Language>& languages();

/// The first of ours that a list of locale names asks for, such as "it_CH.UTF-8" or "zh-Hans". Null with none.
const Language* findLanguage(const QStringList& preferred);

/// Makes the application's and Qt's words those of this language, or of the system's when the code is not one of ours.
const Language& installLanguage(const QString& code);

} // namespace standee
