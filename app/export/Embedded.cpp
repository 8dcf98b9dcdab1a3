#include "app/export/Embedded.h"

#include "app/base/Tr.h"

#include <QDirIterator>
#include <QFile>

namespace standee {

ExportFiles embeddedFiles(const std::string& name, const std::string& prefix) {
    const QDir folder(":/export/" + toQt(name));
    ExportFiles files;
    for (QDirIterator each(folder.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();)
        if (QFile file(each.next()); file.open(QIODevice::ReadOnly))
            files[prefix + folder.relativeFilePath(file.fileName()).toStdString()] = file.readAll().toStdString();
    return files;
}

std::string fillTemplate(std::string_view pattern, const std::map<std::string, std::string>& values) {
    std::string text;
    for (size_t open = 0; (open = pattern.find("{{")) != std::string_view::npos;) {
        const size_t close = pattern.find("}}", open);
        const auto value = values.find(std::string(pattern.substr(open + 2, close - open - 2)));
        const bool known = close != std::string_view::npos && value != values.end();
        text.append(pattern.substr(0, open)).append(known ? value->second : "{");
        pattern.remove_prefix(known ? close + 2 : open + 1);
    }
    return text.append(pattern);
}

} // namespace standee
