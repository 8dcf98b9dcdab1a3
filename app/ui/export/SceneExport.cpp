#include "app/ui/export/SceneExport.h"

#include "app/document/Document.h"

#include <QCryptographicHash>

namespace standee {

SceneExport::SceneExport(const Document& document, const Target& target)
    : m_target(target), m_scene(document.prepared()), m_file(document.file()) {}

Result<SceneExport::Prepared> SceneExport::prepare(TaskContext& task) {
    const auto progress = [&task](double done, const Text& step) {
        task.throwIfCancelled();
        task.reportProgress({.done = done, .step = step});
    };
    auto made = prepareExport(m_target, {m_scene, m_file, progress});
    if (!made)
        return made.error();
    m_product = std::move(*made);
    Prepared prepared;
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const Loss& loss : m_product.losses) {
        hash.addData(QByteArray::fromStdString(std::to_string(loss.node) + ' ' + loss.what.str() + '\n'));
        QStringList& nodes = prepared.losses[toQt(loss.what)];
        if (const Node* node = loss.node == 0 ? nullptr : m_scene.baked().find(loss.node))
            nodes.append(toQt(node->mention()));
    }
    prepared.digest = hash.result().toHex();
    return prepared;
}

Result<QStringList> SceneExport::write(const std::filesystem::path& output, TaskContext& task) const {
    const auto progress = [&task](double done, const Text& step) { task.reportProgress({.done = done, .step = step}); };
    const auto leftAlone = writeExport(m_target, {m_scene, m_file, progress}, m_product, output);
    if (!leftAlone)
        return leftAlone.error();
    QStringList notes;
    for (const std::vector<Text>& list : {m_product.notes, *leftAlone})
        for (const Text& note : list)
            notes.append(toQt(note));
    return notes;
}

} // namespace standee
