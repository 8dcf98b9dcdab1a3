#pragma once

#include "app/base/Job.h"
#include "app/document/Document.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QFileSystemWatcher>
#include <QTimer>

namespace standee {

/// Keeps a document's assets up to date with their files, which it reads again on another thread.
class AssetWatcher : public QObject {
public:
    explicit AssetWatcher(Document& document);

private:
    /// Differs whenever the file has been written, replaced, removed or brought back.
    using Stamp = std::tuple<qint64, QDateTime, QDateTime>;
    using Stamps = std::map<std::filesystem::path, Stamp>;

    /// An asset, and all the files behind it as they were when it was last looked at.
    struct Known {
        Shared<Asset> asset;
        Stamps stamps;
    };
    struct Findings;

    static Stamp stampOf(const std::filesystem::path& file);
    static Known survey(const Known& before, const std::filesystem::path& folder, const std::stop_token& stop,
                        Findings& findings);

    void lookSoon();
    void look();
    void apply(Findings findings);
    void watchKnownFiles(const std::vector<std::filesystem::path>& replaced);

    Document& m_document;
    std::map<std::string, Known> m_known;
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
    QElapsedTimer m_waiting;
    std::unique_ptr<Job> m_job;
};

} // namespace standee
