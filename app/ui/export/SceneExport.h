#pragma once

#include "app/base/BackgroundTask.h"
#include "app/export/Export.h"

#include <QStringList>

namespace standee {

class Document;

/// One export of a snapshot of the document, or of its whole project. Its two steps are the work of a BackgroundTask.
class SceneExport {
public:
    struct Prepared {
        /// For each thing that the target loses, in the user's language, the nodes that it concerns. There may be none.
        std::map<QString, QStringList> losses;
        /// A hash of the losses that does not depend on the language.
        QString digest;
    };

    struct Written {
        /// Set when nothing was written, because the output holds the export of this other scene or project.
        std::optional<QString> otherOrigin;
        QStringList notes;
    };

    SceneExport(Document& document, const Target& target, ExportOptions options);

    const ExportOptions& options() const { return m_options; }

    /// Builds the files in memory. It stops early when the task is cancelled.
    Result<Prepared> prepare(TaskContext& task);
    /// Call after `prepare` has succeeded. It always runs to its end.
    Result<Written> write(const std::filesystem::path& output, bool replacesOther, TaskContext& task);

private:
    const Target& m_target;
    const ExportOptions m_options;
    /// Empty for a lone scene, which is then the only level.
    std::filesystem::path m_projectFile;
    Result<std::vector<SceneInFile>> m_levels;
    std::unique_ptr<ExportSource> m_source;
    ExportProduct m_product;
};

} // namespace standee
