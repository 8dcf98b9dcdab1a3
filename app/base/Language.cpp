#include "app/base/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace standee {

const QList<Language>& languages() {
    static const QList<Language> all{{"en", "English", {}},
                                     {"it", "Italiano", {}},
                                     {"ko", "한국어", "Noto Sans CJK KR"},
                                     {"zh_CN", "简体中文", "Noto Sans CJK SC"}};
    return all;
}

const Language* findLanguage(const QStringList& preferred) {
    for (const QString& name : preferred)
        for (const Language& language : languages())
            if (const QLocale wanted(name), ours(language.code);
                wanted.language() == ours.language() && wanted.script() == ours.script())
                return &language;
    return nullptr;
}

Language installLanguage(const QString& code) {
    const Language& language = *findLanguage(QStringList{code} + QLocale::system().uiLanguages() + QStringList{"en"});
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // English has a file too, for its plurals.
    for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language.code,
                                ":/translations/standee_" + language.code})
        if (auto* translator = new QTranslator(qApp); translator->load(file))
            QCoreApplication::installTranslator(translator);
    return language;
}

} // namespace standee
