#include "app/ui/help/Manual.h"

#include "app/base/Tr.h"
#include "app/ui/files/SceneFiles.h"
#include "app/ui/widgets/Theme.h"
#include "app/ui/widgets/WidgetHelpers.h"

#include <QDialog>
#include <QDir>
#include <QGridLayout>
#include <QImageReader>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTextTable>

namespace standee {
namespace {

QString textOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// In the order of the README's table. Pages that it does not list come last.
QFileInfoList pagesInOrder() {
    const QString table = textOf(SceneFiles::sharedFolder() + "/README.md").section("\n| Page |", 1);
    QFileInfoList pages = QDir(SceneFiles::sharedFolder() + "/docs").entryInfoList({"*.md"});
    std::ranges::stable_sort(pages, {}, [&table](const QFileInfo& page) {
        return static_cast<size_t>(table.indexOf('/' + page.fileName() + ')'));
    });
    return pages;
}

/// The anchor that GitHub gives a heading, so that links work both there and here.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w\- ])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

/// Qt applies no style sheet to Markdown, so margins and colours are set after loading.
class PageView : public QTextBrowser {
public:
    PageView() {
        setObjectName("manual-page");
        setOpenExternalLinks(true);
        setFrameShape(QFrame::NoFrame);
    }

protected:
    void doSetSource(const QUrl& page, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(page, type);
        QTextCursor edits(document());
        edits.beginEditBlock();
        document()->setDocumentMargin(24);
        for (QTextFrame* frame : document()->rootFrame()->childFrames())
            if (auto* table = qobject_cast<QTextTable*>(frame))
                styleTable(*table);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            styleBlock(block);
            styleText(block);
        }
        edits.endEditBlock();
        verticalScrollBar()->setValue(0);
        scrollToAnchor(page.fragment());
    }

private:
    static void styleTable(QTextTable& table) {
        QTextTableFormat format = table.format();
        format.setBorderCollapse(true);
        format.setBorder(1);
        format.setBorderBrush(themeColors().border);
        format.setCellSpacing(0);
        format.setCellPadding(7);
        format.setTopMargin(8);
        format.setBottomMargin(12);
        table.setFormat(format);
        for (int index = 0; index < table.rows() * table.columns(); ++index) {
            QTextTableCell cell = table.cellAt(index / table.columns(), index % table.columns());
            QTextTableCellFormat look = cell.format().toTableCellFormat();
            look.setBorder(1);
            look.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            look.setBorderBrush(themeColors().border);
            if (cell.row() == 0)
                look.setBackground(themeColors().panel);
            cell.setFormat(look);
        }
    }

    static void styleBlock(const QTextBlock& block) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(format.headingLevel() == 1 ? 0 : 22);
            format.setBottomMargin(8);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(themeColors().panel);
            format.setNonBreakableLines(false);
        }
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
        cursor.setBlockFormat(format);
    }

    void styleText(const QTextBlock& block) const {
        constexpr int widestPicture = 720;
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            QTextCharFormat format = range.format;
            if (format.isImageFormat()) {
                const QUrl picture = source().resolved(format.toImageFormat().name());
                format.setProperty(QTextFormat::ImageWidth,
                                   std::min<double>(QImageReader(picture.toLocalFile()).size().width(), widestPicture));
            } else if (!format.anchorHref().isEmpty()) {
                format.setForeground(themeColors().accent);
            }
            QTextCursor cursor(block);
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
            cursor.setCharFormat(format);
        }
    }
};

} // namespace

void showManual(QWidget& window) {
    delete window.findChild<QDialog*>("manual-window");
    auto* dialog = new QDialog(&window);
    dialog->setObjectName("manual-window");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Standee Manual"));
    auto* view = new PageView;
    auto* list = new QListWidget;
    list->setObjectName("manual-pages");
    list->setFixedWidth(220);
    list->setSpacing(3);
    list->setWordWrap(true);
    QList<QUrl> pages;
    for (const QFileInfo& page : pagesInOrder()) {
        list->addItem(textOf(page.filePath()).section('\n', 0, 0).mid(2));
        pages.append(QUrl::fromLocalFile(page.filePath()));
    }
    QObject::connect(list, &QListWidget::currentRowChanged, view, [view, pages](int row) {
        if (row >= 0)
            view->setSource(pages[row]);
    });
    // While this signal is sent, source() is still the page before.
    QObject::connect(view, &QTextBrowser::sourceChanged, list, [list, pages](const QUrl& page) {
        const QSignalBlocker blocker(list);
        list->setCurrentRow(static_cast<int>(pages.indexOf(page.adjusted(QUrl::RemoveFragment))));
    });
    QLineEdit* search = searchField(Tr::tr("Find on this page"));
    QObject::connect(search, &QLineEdit::returnPressed, view, [view, search] {
        if (view->find(search->text()))
            return;
        view->moveCursor(QTextCursor::Start);
        view->find(search->text());
    });
    search->setFixedWidth(list->width());
    auto* grid = new QGridLayout(dialog);
    grid->addWidget(search, 0, 0);
    grid->addWidget(list, 1, 0);
    grid->addWidget(view, 0, 1, 2, 1);
    dialog->resize(1080, 680);
    dialog->show();
    list->setCurrentRow(0);
}

} // namespace standee
