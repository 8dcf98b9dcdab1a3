#pragma once

#include "app/export/Export.h"

#include <QTimer>

namespace standee {

class Document;

/// One export of a copy of the document, done off the window's thread. Its callbacks run on the window's thread.
/// Destroying it never waits: a preparation is abandoned, and a write goes on to its end.
class ExportJob {
public:
    struct Prepared {
        /// The nodes that lose each thing, in the user's language. One that concerns no node has none.
        std::map<QString, QStringList> losses;
        /// The same for the same losses, in any language.
        QString digest;
    };
    using ShowProgress = std::function<void(double done, const QString& step)>;

    ExportJob(const Document& document, const Target& target, ShowProgress showProgress);
    ~ExportJob();

    void prepare(std::function<void(const Result<Prepared>&)> then);
    /// Only after `prepare` has succeeded. Gives the notes for the user.
    void write(const std::filesystem::path& output, std::function<void(const Result<QStringList>&)> then);

private:
    struct Work;

    template <class T>
    void run(std::function<Result<T>(Work&)> step, std::function<void(const Result<T>&)> then);

    std::shared_ptr<Work> m_work;
    ShowProgress m_showProgress;
    QTimer m_poll;
};

} // namespace standee
