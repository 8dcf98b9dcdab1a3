#include "app/ui/help/Welcome.h"

#include "app/base/Tr.h"
#include "app/ui/files/SceneFiles.h"
#include "app/ui/widgets/Icons.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/MenuEntries.h"
#include "app/ui/workspace/Workspace.h"

#include <QBoxLayout>
#include <QDir>
#include <QDockWidget>
#include <QMainWindow>
#include <QScrollArea>

namespace standee {
namespace {

class WelcomePage : public QScrollArea {
public:
    WelcomePage(const Actions& actions, Workspace& workspace, QWidget& host) : QScrollArea(&host) {
        setObjectName("welcome-page");
        setAttribute(Qt::WA_DeleteOnClose);
        setAutoFillBackground(true);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setWidgetResizable(true);
        setWidget(new QWidget);
        widget()->setLayout(m_column);
        m_column->setContentsMargins(10, 6, 6, 6);
        m_column->setSpacing(1);

        addTitle();
        for (const char* id : {"new", "new-top-down", "manual"})
            m_column->addWidget(buttonFor(*actions[id]));
        addRecentFiles(workspace);
        addSamples(*actions.menu("samples"));
        m_column->addStretch();

        host.installEventFilter(this);
        setGeometry(host.rect());
        const Document& document = workspace.document;
        connect(&document, &Document::fileChanged, this, &QWidget::close);
        workspace.onChange(this, [this, &document](const Changes&) {
            if (!document.selection().ids().empty() || !document.history().isClean())
                close();
        });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched == parent() && event->type() == QEvent::Resize)
            setGeometry(parentWidget()->rect());
        return QScrollArea::eventFilter(watched, event);
    }

private:
    void addTitle() {
        auto* logo = new QLabel;
        logo->setPixmap(windowIcon().pixmap(QSize(28, 28), devicePixelRatioF()));
        auto* row = new QHBoxLayout;
        row->setSpacing(8);
        row->addWidget(logo);
        row->addWidget(new QLabel("<h3>" + Tr::tr("Welcome to Standee").toHtmlEscaped() + "</h3>"), 1);
        row->addWidget(iconButton("close", Tr::tr("Close"), [this] { close(); }));
        m_column->addLayout(row);
        addNote(Tr::tr("Drop images on the scene to begin."));
    }

    void addNote(const QString& text) {
        QLabel* label = dimLabel(text);
        label->setWordWrap(true);
        label->setContentsMargins(0, 5, 0, 2);
        m_column->addWidget(label);
    }

    QToolButton* makeButton(const QString& id, const QString& text, const QString& tip,
                            const std::function<void()>& run) {
        QToolButton* button = iconButton({}, tip, run);
        button->setObjectName("welcome-" + id);
        button->setText(withoutMnemonic(text));
        button->setAccessibleName(text);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setCursor(Qt::PointingHandCursor);
        return button;
    }

    QToolButton* buttonFor(QAction& action) {
        QToolButton* button =
            makeButton(action.objectName(), plainNameOf(action), action.toolTip(), [&action] { action.trigger(); });
        button->setIcon(action.icon());
        return button;
    }

    void addSamples(const QMenu& samples) {
        addNote(Tr::tr("Samples"));
        auto* grid = new QGridLayout;
        for (int index = 0; QAction * sample : samples.actions()) {
            QToolButton* card = buttonFor(*sample);
            const QString name = sample->objectName().section('-', 1);
            card->setIcon(QIcon(SceneFiles::sharedFolder() + "/samples/thumbnails/" + name + ".png"));
            card->setIconSize({144, 81});
            card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
            grid->addWidget(card, index / 2, index % 2);
            ++index;
        }
        m_column->addLayout(grid);
    }

    void addRecentFiles(Workspace& workspace) {
        constexpr int maxShown = 4;
        QStringList files = SceneFiles::recentFiles();
        files.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
        if (!files.empty())
            addNote(Tr::tr("Recent files"));
        for (const QString& file : files.mid(0, maxShown)) {
            QToolButton* button =
                makeButton("recent", QFileInfo(file).fileName(), plainTooltip(QDir::toNativeSeparators(file)),
                           [&workspace, file] { Q_EMIT workspace.openRequested(file); });
            button->setIcon(icon("open"));
            m_column->addWidget(button);
        }
    }

    QVBoxLayout* m_column = new QVBoxLayout;
};

} // namespace

void showWelcome(const Actions& actions, Workspace& workspace) {
    auto* host = actions.window().findChild<QDockWidget*>("inspector");
    delete host->findChild<QWidget*>("welcome-page");
    host->show();
    host->raise();
    (new WelcomePage(actions, workspace, *host))->show();
}

} // namespace standee
