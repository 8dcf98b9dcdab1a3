#include "app/ui/shell/Editor.h"

#include "app/base/Language.h"
#include "app/base/Log.h"
#include "app/base/Platform.h"
#include "app/base/Tr.h"
#include "app/ui/shell/MainWindow.h"
#include "app/ui/viewport/OffscreenRenderer.h"
#include "app/ui/widgets/Theme.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Preference.h"

#include <QApplication>
#include <QSurfaceFormat>

#include <iostream>

namespace standee {

void prepareEditor() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    QSurfaceFormat::setDefaultFormat(format);
}

void applyLanguageAndTheme(const QString& language) {
    const Language& installed = installLanguage(language.isEmpty() ? preference::language.get() : language);
    if (QFont font = QApplication::font(); !installed.font.isEmpty()) {
        font.setFamilies({font.family(), installed.font});
        QApplication::setFont(font);
    }
    QApplication::setDesktopFileName("standee");
    QApplication::setWindowIcon(QIcon(":/icons/standee.svg"));
    setTheme(currentTheme());
}

void applySpritePathPreference() {
    constexpr auto variable = "STANDEE_SPRITE_PATH";
    if (const QString path = preference::spritePath.get();
        (path == "gpu" || path == "software") && !qEnvironmentVariableIsSet(variable))
        qputenv(variable, path.toUtf8());
}

int runEditor(int& argc, char** argv, const QString& scene, const QString& language) {
    if (platform::lacksDisplay()) {
        const QCoreApplication application(argc, argv);
        installLanguage(language);
        std::cerr
            << Tr::tr("standee: the editor needs a display. The subcommands do not; see standee --help").toStdString()
            << '\n';
        return 1;
    }
    prepareEditor();
    const QApplication application(argc, argv);
    log::start();
    applyLanguageAndTheme(language);
    applySpritePathPreference();
    if (const auto painter = OffscreenRenderer::create(); !painter) {
        const QString headline = Tr::tr("Standee needs OpenGL 3.3, which this machine does not offer.");
        const QString details = toQt(painter.error()) + '\n' +
                                Tr::tr("A newer graphics driver may help. Mesa's llvmpipe needs no graphics card.");
        log::warning(headline + '\n' + details);
        std::cerr << (headline + '\n' + details).toStdString() << '\n';
        showMessage(nullptr, QMessageBox::Critical, headline, details);
        QApplication::exec();
        return 1;
    }
    MainWindow window;
    window.show();
    if (!scene.isEmpty())
        window.files().open(scene);
    else if (preference::welcome.get())
        window.findChild<QAction*>("welcome")->trigger();
    window.files().offerRecovery();
    return QApplication::exec();
}

} // namespace standee
