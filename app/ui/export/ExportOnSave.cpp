#include "app/ui/export/ExportOnSave.h"

#include "app/document/Document.h"
#include "app/ui/export/ExportSettings.h"
#include "app/ui/export/SceneExport.h"

#include <QDir>
#include <QPointer>

namespace standee {

ExportOnSave::ExportOnSave(Document& document, ExportSettings& settings)
    : QObject(&settings), m_document(document), m_settings(settings) {
    connect(&document, &Document::saved, this, [this] {
        if (m_settings.exportsOnSave() && m_settings.hasExported())
            start();
    });
}

ExportOnSave::~ExportOnSave() {
    m_task.finishWithin(std::chrono::minutes(1));
}

void ExportOnSave::start() {
    const Target& target = m_settings.target();
    const QString output = m_settings.outputPathFor(target), agreedLosses = m_settings.lossesFor(target);
    ExportOptions options = m_settings.optionsFor(target);
    options.output = toPath(output);
    const auto work = [job = std::make_shared<SceneExport>(m_document, target, options), output,
                       agreedLosses](TaskContext& task) -> Result<QStringList> {
        const Result<SceneExport::Prepared> prepared = job->prepare(task);
        if (!prepared)
            return prepared.error();
        const Result<SceneExport::Written> written = job->write(toPath(output), false, task);
        if (!written)
            return written.error();
        if (const std::optional<QString>& other = written->otherOrigin)
            return toText(Tr::tr("that place holds the export of \"%1\"").arg(*other));
        QStringList lines{Tr::tr("Exported to %1").arg(QDir::toNativeSeparators(output))};
        if (!prepared->losses.empty() && prepared->digest != agreedLosses)
            lines.append(Tr::tr("What this target loses has changed. Export ▸ Export… lists it."));
        return lines + written->notes;
    };
    m_task.start<QStringList>(work, [document = QPointer(&m_document)](const Result<QStringList>& lines) {
        if (document)
            document->notify(lines ? lines->join('\n') : Tr::tr("Nothing was exported: %1").arg(toQt(lines.error())));
    });
}

} // namespace standee
