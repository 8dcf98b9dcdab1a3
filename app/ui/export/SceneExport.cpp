#include "app/ui/export/SceneExport.h"

#include "app/document/Document.h"

#include <QCryptographicHash>
#include <QThreadPool>

#include <future>
#include <mutex>

namespace standee {

struct ExportJob::Work {
    struct Abandoned {};

    const Target& target;
    Scene scene;
    AssetLibrary assets;
    std::filesystem::path folder, file;
    ExportProduct product;

    std::atomic<bool> abandoned = false;
    std::mutex lock;
    std::pair<double, Text> progress;

    ExportSource source(bool mayStop) {
        return {scene, assets, folder, file, [this, mayStop](double done, const Text& step) {
                    if (mayStop && abandoned)
                        throw Abandoned{};
                    const std::scoped_lock locked(lock);
                    progress = {done, step};
                }};
    }

    Result<Prepared> prepare() {
        auto made = prepareExport(target, source(true));
        if (!made)
            return made.error();
        product = std::move(*made);
        Prepared prepared;
        QCryptographicHash hash(QCryptographicHash::Sha1);
        for (const Loss& loss : product.losses) {
            hash.addData(QByteArray::fromStdString(std::to_string(loss.node) + ' ' + loss.what.str() + '\n'));
            QStringList& nodes = prepared.losses[toQt(loss.what)];
            if (const Node* node = loss.node == 0 ? nullptr : scene.find(loss.node))
                nodes.append(toQt(node->mention()));
        }
        prepared.digest = hash.result().toHex();
        return prepared;
    }

    Result<QStringList> write(const std::filesystem::path& output) {
        const auto leftAlone = writeExport(target, source(false), product, output);
        if (!leftAlone)
            return leftAlone.error();
        QStringList notes;
        for (const std::vector<Text>& list : {product.notes, *leftAlone})
            for (const Text& note : list)
                notes.append(toQt(note));
        return notes;
    }
};

ExportJob::ExportJob(const Document& document, const Target& target, ShowProgress showProgress)
    : m_work(new Work{target, document.scene(), document.assets(), document.assetFolder(), document.file()}),
      m_showProgress(std::move(showProgress)) {
    m_poll.setInterval(30);
}

ExportJob::~ExportJob() {
    m_work->abandoned = true;
}

template <class T>
void ExportJob::run(std::function<Result<T>(Work&)> step, std::function<void(const Result<T>&)> then) {
    const auto task = std::make_shared<std::packaged_task<Result<T>()>>([work = m_work, step]() -> Result<T> {
        try {
            return step(*work);
        } catch (const std::exception& error) {
            return Text::tr("the export failed: %1").arg(std::string_view(error.what()));
        }
    });
    const auto look = [this, then, outcome = task->get_future().share()] {
        if (outcome.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            m_poll.stop();
            then(outcome.get());
            return;
        }
        const std::scoped_lock locked(m_work->lock);
        m_showProgress(m_work->progress.first, toQt(m_work->progress.second));
    };
    m_poll.disconnect();
    m_poll.callOnTimeout(look);
    m_poll.start();
    QThreadPool::globalInstance()->start([task] { (*task)(); });
}

void ExportJob::prepare(std::function<void(const Result<Prepared>&)> then) {
    run<Prepared>(&Work::prepare, std::move(then));
}

void ExportJob::write(const std::filesystem::path& output, std::function<void(const Result<QStringList>&)> then) {
    run<QStringList>([output](Work& work) { return work.write(output); }, std::move(then));
}

} // namespace standee
