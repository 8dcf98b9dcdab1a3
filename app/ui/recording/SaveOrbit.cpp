#include "app/ui/recording/SaveOrbit.h"

#include "app/ui/orbit/OrbitPreview.h"
#include "app/ui/recording/FrameSinks.h"
#include "app/ui/viewport/OffscreenRenderer.h"
#include "app/ui/widgets/SaveDialog.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "core/base/Limits.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QProgressDialog>
#include <QPushButton>
#include <QSpinBox>

namespace standee {
namespace {

enum class Format : uint8_t { Gif, Sheet, Pngs };

struct Request {
    Format form = Format::Gif;
    int frames = 0;
    int width = 0;
    QString file;
};

void showError(QWidget& parent, const Text& cause) {
    showMessage(&parent, QMessageBox::Critical, Tr::tr("The orbit was not saved."), toQt(cause));
}

/// Draws one frame for each turn of the event loop.
class Recording : public QProgressDialog {
public:
    Recording(Workspace& workspace, const OrbitPreview& preview, const Request& request,
              std::unique_ptr<OffscreenRenderer> painter, QWidget& parent)
        : QProgressDialog(Tr::tr("Drawing the orbit…"), Tr::tr("Cancel"), 0, request.frames, &parent),
          m_workspace(workspace), m_preview(preview), m_request(request), m_painter(std::move(painter)) {
        setObjectName("orbit-progress");
        setWindowTitle(Tr::tr("Save the Orbit"));
        setAutoReset(false);
        const double span = preview.settings().to - preview.settings().from;
        // A full turn ends where it starts, so its last frame is left out to avoid a stutter in the loop.
        m_step = span / (std::abs(span) >= 360 ? request.frames : request.frames - 1);
        m_sink = request.form == Format::Gif ? animatedGif(request.file, std::abs(m_step) / preview.settings().speed)
                 : request.form == Format::Sheet ? contactSheet(request.file, request.frames)
                                                 : numberedPngs(request.file);
        connect(this, &QProgressDialog::canceled, this, &Recording::end);
        connect(this, &QDialog::rejected, this, &Recording::end);
        connect(&m_next, &QTimer::timeout, this, &Recording::advance);
        m_next.setSingleShot(true);
        m_next.start(0);
    }

private:
    Status drawFrame() {
        const double angle = m_preview.settings().from + m_step * m_done;
        Stage& stage = m_workspace.document.stage();
        const auto frame = m_painter->draw(stage, m_preview.planAt(stage, angle));
        if (!frame)
            return frame.error();
        const int height = std::max(qRound(1. * m_request.width * frame->height() / frame->width()), 1);
        return m_sink->add(frame->scaled(m_request.width, height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
                           angle);
    }

    void advance() {
        const bool isLast = m_done == m_request.frames;
        const Status status = isLast ? m_sink->finish() : drawFrame();
        if (status && !isLast) {
            // A modal progress dialog runs the event loop here, so Cancel may come before this returns.
            setValue(++m_done);
            if (m_sink)
                m_next.start();
            return;
        }
        end();
        if (status)
            m_workspace.document.notify(Tr::tr("Saved the orbit as %1.").arg(QFileInfo(m_request.file).fileName()));
        else
            showError(*parentWidget(), status.error());
    }

    void end() {
        m_next.stop();
        m_sink.reset();
        hide();
        deleteLater();
    }

    Workspace& m_workspace;
    const OrbitPreview& m_preview;
    Request m_request;
    std::unique_ptr<OffscreenRenderer> m_painter;
    std::unique_ptr<FrameSink> m_sink;
    double m_step = 0;
    int m_done = 0;
    QTimer m_next;
};

void record(Workspace& workspace, const OrbitPreview& preview, Request request, QWidget& parent) {
    if (request.form == Format::Pngs) {
        // The file dialog has asked only about the name that was typed.
        const QString first = numberedName(request.file, 0);
        if (first != std::exchange(request.file, first) && QFileInfo::exists(first)) {
            showError(parent,
                      Text::tr("%1 already exists. Choose that file to replace its series.").arg(toText(first)));
            return;
        }
    }
    if (auto painter = OffscreenRenderer::create())
        (new Recording(workspace, preview, request, std::move(*painter), parent))->open();
    else
        showError(parent, painter.error());
}

void askForFile(Workspace& workspace, const OrbitPreview& preview, const Request& request, QWidget& parent) {
    const bool isGif = request.form == Format::Gif;
    const std::filesystem::path& scene = workspace.document.file();
    auto* dialog =
        new QFileDialog(&parent, Tr::tr("Save the Orbit"), scene.empty() ? QDir::homePath() : toQt(scene.parent_path()),
                        isGif ? Tr::tr("GIF images (*.gif)") : Tr::tr("PNG images (*.png)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const QString suffix = isGif ? "gif" : "png", name = "orbit." + suffix;
    dialog->selectFile(request.form == Format::Pngs ? numberedName(name, 0) : name);
    openSaveDialog(*dialog, suffix, [&workspace, &preview, &parent, request](const QString& file) {
        record(workspace, preview, {request.form, request.frames, request.width, file}, parent);
    });
}

} // namespace

void saveOrbit(Workspace& workspace, OrbitPreview& preview, QWidget& parent) {
    preview.setPlaying(false);
    auto* dialog = new QDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Save the Orbit"));
    auto* form = new QFormLayout(dialog);
    const OrbitPreview::Settings& settings = preview.settings();
    const QString what =
        settings.throughGame ? Tr::tr("The game view, from %L1° to %L2°") : Tr::tr("The scene view, from %L1° to %L2°");
    form->addRow(dimLabel(what.arg(settings.from).arg(settings.to)));
    auto* forms = new QComboBox;
    forms->setObjectName("orbit-form");
    forms->addItems({Tr::tr("Animated GIF"), Tr::tr("Contact sheet"), Tr::tr("Numbered PNGs")});
    form->addRow(Tr::tr("Save as"), forms);
    const auto addNumber = [form](const char* id, const QString& label, int least, int most) {
        auto* field = new QSpinBox;
        field->setObjectName(id);
        field->setRange(least, most);
        form->addRow(label, field);
        return field;
    };
    QSpinBox* frames = addNumber("orbit-frames", Tr::tr("Frames"), 2, 3600);
    QSpinBox* width = addNumber("orbit-width", Tr::tr("Width of a frame"), 16, limits::imageSide);
    const auto suggest = [frames, width, full = preview.frameSize().x](int index) {
        const auto chosen = static_cast<Format>(index);
        frames->setValue(chosen == Format::Sheet ? 12 : chosen == Format::Gif ? 120 : 72);
        width->setValue(chosen == Format::Pngs ? full : std::min(full, 480));
    };
    suggest(0);
    QObject::connect(forms, &QComboBox::currentIndexChanged, dialog, suggest);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(Tr::tr("Save…"), QDialogButtonBox::AcceptRole)->setDefault(true);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &parent, [&workspace, &preview, &parent, forms, frames, width] {
        askForFile(workspace, preview, {static_cast<Format>(forms->currentIndex()), frames->value(), width->value()},
                   parent);
    });
    dialog->open();
}

} // namespace standee
