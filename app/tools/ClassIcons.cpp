#include "app/tools/ClassIcons.h"

#include "app/base/Tr.h"

#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace standee {

std::vector<ClassIcon> classIcons() {
    return {{"tag", Tr::tr("Tag")},       {"door", Tr::tr("Door")},     {"key", Tr::tr("Key")},
            {"chest", Tr::tr("Chest")},   {"person", Tr::tr("Person")}, {"skull", Tr::tr("Skull")},
            {"heart", Tr::tr("Heart")},   {"star", Tr::tr("Star")},     {"coin", Tr::tr("Coin")},
            {"speech", Tr::tr("Speech")}, {"bolt", Tr::tr("Bolt")},     {"flag", Tr::tr("Flag")}};
}

QPixmap classPixmap(const ClassDefinition& definition, int size) {
    const QString key = QString("class %1 %2 ").arg(toQt(definition.color.hex())).arg(size) + toQt(definition.icon);
    QPixmap drawn;
    if (QPixmapCache::find(key, &drawn))
        return drawn;
    const std::vector<ClassIcon> icons = classIcons();
    const bool isKnown = std::ranges::count(icons, definition.icon, &ClassIcon::name) > 0;
    drawn = QPixmap(size, size);
    drawn.fill(Qt::transparent);
    QPainter painter(&drawn);
    QSvgRenderer(":/icons/class-" + toQt(isKnown ? definition.icon : icons.front().name) + ".svg").render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(drawn.rect(), QColor(toQt(definition.color).rgb()));
    painter.end();
    QPixmapCache::insert(key, drawn);
    return drawn;
}

} // namespace standee
