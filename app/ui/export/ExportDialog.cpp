#include "app/ui/export/ExportDialog.h"

#include "app/base/Log.h"
#include "app/document/Document.h"
#include "app/ui/export/ExportSettings.h"
#include "app/ui/widgets/Icons.h"
#include "app/ui/widgets/WidgetHelpers.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

namespace standee {

ExportDialog::ExportDialog(Document& document, ExportSettings& settings, QWidget* parent)
    : QDialog(parent), m_document(document), m_settings(settings), m_targets(new QComboBox), m_summary(dimLabel()),
      m_outputLabel(new QLabel), m_folderLabel(new QLabel(Tr::tr("&Scenes in"))), m_status(new QLabel),
      m_outputPath(new QLineEdit), m_folder(new QLineEdit),
      m_engineLighting(new QCheckBox(Tr::tr("Use Godot's own &lights, shadows and fog"))), m_losses(new QTreeWidget),
      m_progress(new QProgressBar) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("export-dialog");
    setWindowTitle(document.projectFile().empty()
                       ? Tr::tr("Export")
                       : Tr::tr("Export All Levels of %1").arg(toQt(document.projectFile().stem())));
    for (const Target& each : exportTargets())
        m_targets->addItem(toQt(each.label), toQt(each.key));
    m_targets->setCurrentIndex(m_targets->findData(toQt(settings.target().key)));
    buildLayout();
    connect(m_targets, &QComboBox::currentIndexChanged, this, &ExportDialog::showTarget);
    for (const QLineEdit* field : {m_outputPath, m_folder})
        connect(field, &QLineEdit::editingFinished, this, &ExportDialog::prepareIfOptionsChanged);
    // After a wrong folder the button is disabled, and a click on it would not end the editing.
    connect(m_folder, &QLineEdit::textEdited, this, [this] {
        if (!m_exportButton->isEnabled())
            prepareIfOptionsChanged();
    });
    connect(m_engineLighting, &QCheckBox::clicked, this, &ExportDialog::prepareIfOptionsChanged);
    m_task.onProgress = [this](const TaskProgress& progress) {
        m_progress->setValue(qRound(progress.done * 100));
        showStatus(toQt(progress.step), true);
    };
    showTarget();
}

void ExportDialog::buildLayout() {
    m_targets->setObjectName("export-target");
    m_targets->setToolTip(Tr::tr("The engine or format to write."));
    m_outputPath->setObjectName("export-place");
    m_outputPath->setToolTip(Tr::tr("Only files that an earlier export wrote are replaced."));
    m_folder->setObjectName("export-folder");
    m_folder->setToolTip(
        Tr::tr("The folder inside the Godot project. Give each export its own, to keep several in one project."));
    m_engineLighting->setObjectName("export-engine-lighting");
    m_engineLighting->setToolTip(
        Tr::tr("The picture then differs from the editor's, and follows Godot's environment."));
    m_losses->setObjectName("export-losses");
    m_losses->setHeaderHidden(true);
    wrapRows(*m_losses);
    m_status->setObjectName("export-status");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_status->setWordWrap(true);
    m_summary->setWordWrap(true);
    m_progress->setObjectName("export-progress");
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);

    auto* placeRow = new QHBoxLayout;
    placeRow->addWidget(m_outputPath);
    QToolButton* browser = iconButton("folder", Tr::tr("Browse…"), [this] { browse(); });
    browser->setObjectName("export-browse");
    placeRow->addWidget(browser);
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("&Target"), m_targets);
    form->addRow(QString(), m_summary);
    form->addRow(m_outputLabel, placeRow);
    m_outputLabel->setBuddy(m_outputPath);
    form->addRow(m_folderLabel, m_folder);
    m_folderLabel->setBuddy(m_folder);
    form->addRow(QString(), m_engineLighting);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_exportButton = buttons->addButton(Tr::tr("Export"), QDialogButtonBox::AcceptRole);
    m_exportButton->setObjectName("export-start");
    m_exportButton->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addLayout(form);
    layout->addWidget(m_status);
    layout->addWidget(m_progress);
    layout->addWidget(m_losses, 1);
    layout->addStretch();
    layout->addWidget(buttons);
    resize(720, 460);
}

const Target& ExportDialog::target() const {
    return exportTargets().at(m_targets->currentIndex());
}

QString ExportDialog::outputPath() const {
    QString typed = QDir::fromNativeSeparators(m_outputPath->text().trimmed());
    if (typed == "~" || typed.startsWith("~/"))
        typed.replace(0, 1, QDir::homePath());
    const QString whole = QDir::cleanPath(QDir(exportBaseFolder(m_document)).absoluteFilePath(typed));
    const QString extension = toQt(target().extension);
    return whole.endsWith(extension, Qt::CaseInsensitive) ? whole : whole + extension;
}

void ExportDialog::showStatus(const QString& text, bool isBusy) {
    m_status->setText(text);
    m_progress->setVisible(isBusy);
}

ExportOptions ExportDialog::options() const {
    ExportOptions chosen{.engineLighting = m_engineLighting->isChecked()};
    if (target().hasFolder) {
        chosen.output = toPath(outputPath());
        chosen.setFolder(m_folder->text().trimmed().toStdString());
    }
    return chosen;
}

void ExportDialog::showTarget() {
    m_summary->setText(toQt(target().summary));
    m_outputLabel->setText(target().extension.empty() ? Tr::tr("&Folder") : Tr::tr("&File"));
    m_outputPath->setText(QDir::toNativeSeparators(m_settings.outputPathFor(target())));
    const ExportOptions last = m_settings.optionsFor(target());
    m_folder->setText(toQt(last.folder));
    m_engineLighting->setChecked(last.engineLighting);
    m_folderLabel->setVisible(target().hasFolder);
    m_folder->setVisible(target().hasFolder);
    m_engineLighting->setVisible(target().hasEngineLighting);
    m_digest.reset();
    m_shownDigest.clear();
    prepare();
}

void ExportDialog::prepareIfOptionsChanged() {
    if (m_export && !m_isWriting && options() != m_export->options())
        prepare();
}

void ExportDialog::prepare() {
    if (m_digest)
        m_shownDigest = *m_digest;
    m_digest.reset();
    m_writeWhenPrepared = false;
    m_losses->clear();
    m_losses->hide();
    m_exportButton->setEnabled(true);
    m_progress->setValue(0);
    showStatus({}, true);
    m_export = std::make_shared<SceneExport>(m_document, target(), options());
    const auto work = std::bind_front(&SceneExport::prepare, m_export);
    m_task.start<SceneExport::Prepared>(work, [this](const Result<SceneExport::Prepared>& prepared) {
        m_exportButton->setEnabled(static_cast<bool>(prepared));
        if (prepared)
            showPrepared(*prepared);
        else
            showStatus((m_document.projectFile().empty() ? Tr::tr("The scene cannot be exported: %1")
                                                         : Tr::tr("The project cannot be exported: %1"))
                           .arg(toQt(prepared.error())),
                       false);
    });
}

void ExportDialog::showPrepared(const SceneExport::Prepared& prepared) {
    constexpr qsizetype maxNodesListed = 10'000, maxNodesExpanded = 3;
    m_digest = prepared.digest;
    for (const auto& [what, nodes] : prepared.losses) {
        const QString count = Tr::tr("%Ln node(s)", nullptr, static_cast<int>(nodes.size()));
        auto* group = new QTreeWidgetItem(m_losses, {nodes.empty() ? what : Tr::tr("%1: %2").arg(count, what)});
        group->setIcon(0, icon("warning"));
        for (const QString& node : nodes.mid(0, maxNodesListed))
            group->addChild(new QTreeWidgetItem({node}));
        if (nodes.size() > maxNodesListed)
            group->addChild(new QTreeWidgetItem({Tr::tr("standee export --dry-run lists the rest.")}));
        group->setExpanded(nodes.size() <= maxNodesExpanded);
    }
    const bool isWhole = prepared.losses.empty();
    m_losses->setVisible(!isWhole);
    showStatus(isWhole ? Tr::tr("Nothing is lost.") : Tr::tr("This target cannot express all of the scene:"), false);
    if (std::exchange(m_writeWhenPrepared, false) &&
        (isWhole || prepared.digest == m_shownDigest || prepared.digest == m_settings.lossesFor(target())))
        accept();
}

void ExportDialog::browse() {
    const QString extension = toQt(target().extension);
    auto* dialog = new QFileDialog(this, Tr::tr("Export To"), QFileInfo(outputPath()).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (extension.isEmpty()) {
        dialog->setFileMode(QFileDialog::Directory);
        dialog->setOption(QFileDialog::ShowDirsOnly);
    } else {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        dialog->setNameFilter('*' + extension);
        dialog->selectFile(outputPath());
    }
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_outputPath->setText(QDir::toNativeSeparators(dialog->selectedFiles().front()));
        prepareIfOptionsChanged();
    });
    dialog->open();
}

void ExportDialog::accept() {
    prepareIfOptionsChanged();
    if (m_outputPath->text().trimmed().isEmpty())
        showStatus(Tr::tr("Say where the export goes."), false);
    else if (!m_digest)
        m_writeWhenPrepared = true;
    else if (!m_isWriting)
        write(false);
}

void ExportDialog::reject() {
    if (!m_isWriting)
        QDialog::reject();
}

void ExportDialog::write(bool replacesOther) {
    const auto setWriting = [this](bool isWriting) {
        m_isWriting = isWriting;
        for (QWidget* widget : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            widget->setEnabled(!isWriting || widget == m_status || widget == m_progress);
    };
    setWriting(true);
    const auto work = std::bind_front(&SceneExport::write, m_export, toPath(outputPath()), replacesOther);
    m_task.start<SceneExport::Written>(work, [this, setWriting,
                                              output = outputPath()](const Result<SceneExport::Written>& written) {
        setWriting(false);
        if (!written) {
            log::warning(toQt(written.error()));
            showStatus(Tr::tr("Nothing was exported: %1").arg(toQt(written.error())), false);
            m_outputPath->setFocus();
            return;
        }
        if (const std::optional<QString>& other = written->otherOrigin) {
            askToReplace(output, *other);
            return;
        }
        log::info("Export " + output);
        m_settings.remember(target(), output, m_export->options(), *m_digest);
        m_document.notify(
            (QStringList{Tr::tr("Exported to %1").arg(QDir::toNativeSeparators(output))} + written->notes).join('\n'));
        QDialog::accept();
    });
}

void ExportDialog::askToReplace(const QString& output, const QString& otherOrigin) {
    showStatus(Tr::tr("Nothing was exported: %1").arg(Tr::tr("that place holds the export of \"%1\"").arg(otherOrigin)),
               false);
    QMessageBox* box = showMessage(this, QMessageBox::Warning, Tr::tr("Replace the export of \"%1\"?").arg(otherOrigin),
                                   Tr::tr("%1 holds the export of another scene or project. To keep both, export to "
                                          "another place. Scenes that are levels of one project are exported together.")
                                       .arg(QDir::toNativeSeparators(output)),
                                   QMessageBox::Yes | QMessageBox::Cancel);
    box->setObjectName("export-replace");
    box->button(QMessageBox::Yes)->setText(Tr::tr("&Replace"));
    box->setDefaultButton(QMessageBox::Cancel);
    connect(box, &QMessageBox::finished, this, [this](int button) {
        if (button == QMessageBox::Yes)
            write(true);
        else
            m_outputPath->setFocus();
    });
}

} // namespace standee
