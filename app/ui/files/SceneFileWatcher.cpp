#include "app/ui/files/SceneFileWatcher.h"

#include "app/document/Document.h"
#include "app/ui/widgets/WidgetHelpers.h"

#include <QApplication>
#include <QPushButton>

namespace standee {
namespace {

struct Answer {
    QString text;
    std::function<void()> run;
};

/// The box may appear while the user is typing, so its default button is the one that loses nothing.
void ask(QWidget& window, const QString& headline, const QString& details, const Answer& destructive,
         const std::function<void()>& saveAs, const QString& neither) {
    QMessageBox* box = showMessage(&window, QMessageBox::Warning, headline, details,
                                   QMessageBox::Discard | QMessageBox::Save | QMessageBox::Cancel);
    box->button(QMessageBox::Discard)->setText(destructive.text);
    box->button(QMessageBox::Save)->setText(Tr::tr("Save As…"));
    box->button(QMessageBox::Cancel)->setText(neither);
    box->setDefaultButton(QMessageBox::Cancel);
    const auto answer = [destructive, saveAs](int button) {
        if (button == QMessageBox::Discard)
            destructive.run();
        else if (button == QMessageBox::Save)
            saveAs();
    };
    QObject::connect(box, &QDialog::finished, &window, answer, Qt::QueuedConnection);
}

} // namespace

SceneFileWatcher::SceneFileWatcher(Document& document, QWidget& window, Handlers handlers)
    : m_document(document), m_window(window), m_handlers(std::move(handlers)) {
    startTimer(std::chrono::milliseconds(500));
}

void SceneFileWatcher::confirmOverwriteThen(const std::filesystem::path& file, const std::function<void()>& write,
                                            const std::function<void()>& saveAs) {
    const FileStamp now = FileStamp::of(file);
    if (std::error_code absent; !std::filesystem::equivalent(file, m_document.file(), absent) || now == m_expected) {
        write();
        return;
    }
    m_lastPrompted = now;
    ask(m_window, Tr::tr("Overwrite the other version of %1?").arg(fileName()),
        Tr::tr("Another program has changed the file since it was opened or saved here."), {Tr::tr("Overwrite"), write},
        saveAs, Tr::tr("Cancel"));
}

void SceneFileWatcher::timerEvent(QTimerEvent* /*event*/) {
    if (m_document.file().empty())
        return;
    const FileStamp now = FileStamp::of(m_document.file());
    const bool isSettled = std::exchange(m_lastSeen, now) == now;
    const bool isUserBusy = m_document.isInGesture() || QApplication::mouseButtons() != Qt::NoButton ||
                            QApplication::activeModalWidget() || QApplication::activePopupWidget();
    if (!isSettled || isUserBusy || std::exchange(m_lastPrompted, now) == now || now == m_expected)
        return;
    if (!now.exists()) {
        m_document.markUnsaved();
        m_document.notify(Tr::tr("%1 is no longer on the disk. Saving writes it again.").arg(fileName()));
    } else if (m_document.history().isClean()) {
        m_handlers.reload();
    } else {
        askAboutEdits();
    }
}

QString SceneFileWatcher::fileName() const {
    return toQt(m_document.file().filename());
}

void SceneFileWatcher::askAboutEdits() {
    ask(m_window, Tr::tr("Another program has changed %1.").arg(fileName()),
        Tr::tr("Reloading it loses the edits that you have not saved."), {Tr::tr("Reload"), m_handlers.reload},
        m_handlers.saveAs, Tr::tr("Keep Editing"));
}

} // namespace standee
