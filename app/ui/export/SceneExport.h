#pragma once

#include "app/base/BackgroundTask.h"
#include "app/export/Export.h"

#include <QStringList>

namespace standee {

class Document;

/// One export of a snapshot of the document. Its two steps are the work of a BackgroundTask.
class SceneExport {
public:
    struct Prepared {
        /// For each thing that the target loses, in the user's language, the nodes that it concerns. There may be none.
        std::map<QString, QStringList> losses;
        /// A hash of the losses that does not depend on the language.
        QString digest;
    };

    SceneExport(const Document& document, const Target& target);

    /// Builds the files in memory. It stops early when the task is cancelled.
    Result<Prepared> prepare(TaskContext& task);
    /// Call after `prepare` has succeeded. It always runs to its end, and returns the notes for the user.
    Result<QStringList> write(const std::filesystem::path& output, TaskContext& task) const;

private:
    const Target& m_target;
    PreparedScene m_scene;
    std::filesystem::path m_file;
    ExportProduct m_product;
};

} // namespace standee
