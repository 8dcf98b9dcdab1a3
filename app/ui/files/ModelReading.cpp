#include "app/ui/files/ModelReading.h"

#include "app/base/BackgroundTask.h"
#include "app/codecs/Models.h"
#include "app/document/DeferredModels.h"
#include "app/document/Document.h"
#include "core/assets/Glb.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace standee {
namespace {

using ModelPaths = std::set<std::filesystem::path>;

class ModelProgress : public QDialog {
public:
    explicit ModelProgress(QWidget& window) : QDialog(&window) {
        setObjectName("model-progress");
        setWindowTitle(Tr::tr("Converting Models"));
        setWindowModality(Qt::WindowModal);
        setMinimumWidth(380);
        m_label->setTextFormat(Qt::PlainText);
        m_bar->setRange(0, 0);
        auto* leave = new QPushButton(Tr::tr("Continue in Background"));
        connect(leave, &QPushButton::clicked, this, &QDialog::reject);
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_label);
        column->addWidget(m_bar);
        column->addWidget(leave, 0, Qt::AlignRight);
    }

    void display(const TaskProgress& progress) {
        const int done = qRound(progress.done), total = qRound(progress.total);
        const QString name = fontMetrics().elidedText(toQt(progress.step), Qt::ElideMiddle, 220);
        m_label->setText(Tr::tr("Reading %3 (%L1 of %L2)").arg(done + 1).arg(total).arg(name));
        m_bar->setRange(0, total > 1 ? total : 0);
        m_bar->setValue(done);
    }

private:
    QLabel* m_label = new QLabel;
    QProgressBar* m_bar = new QProgressBar;
};

/// Once `stop` is requested, the rest are left out.
DecodedFiles decodedModels(const ModelPaths& files, const std::stop_token& stop, TaskContext& task) {
    DecodedFiles decoded;
    for (const std::filesystem::path& file : files) {
        task.reportProgress({static_cast<double>(decoded.models.size()), static_cast<double>(files.size()),
                             toText(toQt(file.filename()))});
        const Result<ConvertedModel> model = convertModel(file, stop);
        if (stop.stop_requested())
            break;
        decoded.models.emplace(file, shared(model ? readGlb(model->glb) : model.error()));
    }
    return decoded;
}

/// A model that is left unread keeps its placeholder, until the AssetWatcher has converted it.
DecodedFiles waitForModels(QWidget& window, const ModelPaths& files) {
    DecodedFiles decoded;
    ModelProgress dialog(window);
    BackgroundTask task;
    std::stop_source leaving;
    task.onProgress = [&dialog](const TaskProgress& progress) { dialog.display(progress); };
    task.start<DecodedFiles>(
        [files, stop = leaving.get_token()](TaskContext& context) { return decodedModels(files, stop, context); },
        [&](Result<DecodedFiles> read) {
            if (read)
                decoded = std::move(*read);
            dialog.accept();
        });
    if (!task.finishWithin(std::chrono::milliseconds(500)) && dialog.exec() == QDialog::Rejected) {
        leaving.request_stop();
        task.finishWithin(std::chrono::seconds(5));
    }
    for (const std::filesystem::path& file : files)
        decoded.models.try_emplace(file, modelIsUnread());
    return decoded;
}

void giveModelsTo(PreparedScene& scene, const DecodedFiles& decoded) {
    for (const auto& model : decoded.models)
        scene.assets().forget(model.first);
    scene.assets().offer(decoded);
    ChangeSet changes = scene.authored().takeChanges();
    changes.header = true;
    scene.update(std::move(changes));
}

} // namespace

Result<OpenedFiles> openWithModels(QWidget& window, const std::function<Result<OpenedFiles>()>& open) {
    Result<OpenedFiles> opened = Text();
    const ModelPaths files = deferringModels([&] { opened = open(); });
    if (!opened || files.empty())
        return opened;
    const DecodedFiles decoded = waitForModels(window, files);
    for (const auto& level : opened->project->levels)
        if (level->scene)
            giveModelsTo(*level->scene, decoded);
    return opened;
}

void reloadWithModels(QWidget& window, Document& document, const std::function<void()>& reload) {
    const ModelPaths files = deferringModels(reload);
    if (files.empty())
        return;
    DecodedFiles decoded = waitForModels(window, files);
    for (const auto& level : document.project().levels)
        if (level->scene && level.get() != &document.level())
            giveModelsTo(*level->scene, decoded);
    document.reload({files.begin(), files.end()}, std::move(decoded), {});
}

} // namespace standee
