#include "app/ui/shell/Editor.h"
#include <QApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <csignal>
#include <gtest/gtest.h>
#include <sys/prctl.h>

namespace standee::test {
namespace {

/// A screen and a home folder for this process alone, so that tests side by side do not share a mouse.
class PrivateDesktop : public testing::Environment {
public:
    void SetUp() override {
        m_server.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
        m_server.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1500x768x24", "-noreset", "-nolisten", "tcp"});
        while (!m_server.canReadLine())
            ASSERT_TRUE(m_server.waitForReadyRead(60'000)) << m_server.readAllStandardError().toStdString();
        qputenv("DISPLAY", ':' + m_server.readLine().trimmed());
        qputenv("QT_QPA_PLATFORM", "xcb");
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
            qputenv(name, m_home.path().toLocal8Bit());

        QCoreApplication::setOrganizationName("Standee");
        QCoreApplication::setApplicationName("Standee");
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        prepareEditor();
        m_application = std::make_unique<QApplication>(m_count, m_arguments.data());
        // On a busy machine a whole drag could otherwise arrive as one move.
        QCoreApplication::setAttribute(Qt::AA_CompressHighFrequencyEvents, false);
        QApplication::setQuitOnLastWindowClosed(false);
        applyLanguageAndTheme("en");
    }

    void TearDown() override {
        m_application.reset();
        m_server.terminate();
        m_server.waitForFinished();
    }

private:
    QTemporaryDir m_home;
    QProcess m_server;
    std::string m_name = "standee";
    int m_count = 1;
    std::array<char*, 2> m_arguments{m_name.data(), nullptr};
    std::unique_ptr<QApplication> m_application;
};

} // namespace
} // namespace standee::test

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    testing::AddGlobalTestEnvironment(new standee::test::PrivateDesktop);
    return RUN_ALL_TESTS();
}
