#include "app/ui/widgets/Icons.h"

#include "app/tools/ClassIcons.h"
#include "core/scene/Kinds.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace standee {
namespace {

/// Takes its colour when it is painted, so that a change of theme needs no new icons.
class TintedIcon : public QIconEngine {
public:
    explicit TintedIcon(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor color = QGuiApplication::palette().color(group, QPalette::Text);
        const QString key = QString("%1 %2 %3 %4").arg(m_name, color.name()).arg(size.width()).arg(size.height());
        QPixmap drawn;
        if (size.isEmpty() || QPixmapCache::find(key, &drawn))
            return drawn;
        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        QSvgRenderer(":/icons/" + m_name + ".svg").render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(drawn.rect(), color);
        painter.end();
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QString m_name;
};

} // namespace

QIcon icon(const QString& name) {
    return name.isEmpty() ? QIcon() : QIcon(new TintedIcon(name));
}

QIcon iconOf(const ClassDefinition& definition) {
    QIcon made;
    for (const int size : {16, 20, 40})
        for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Selected})
            made.addPixmap(classPixmap(definition, size), mode);
    return made;
}

QIcon iconOf(const Node& node) {
    return visitKind(
        node, [](const Group&) { return icon("group"); }, [](const Instance&) { return icon("prefab"); },
        [](const Sprite& sprite) { return icon(sprite.isBillboard() ? "billboard" : "sprite"); },
        [](const Model&) { return icon("model"); },
        [](const Camera& camera) { return icon(camera.isOrthographic() ? "camera-ortho" : "camera"); },
        [](const Terrain&) { return icon("terrain"); }, [](const Path&) { return icon("path"); },
        [](const Lamp&) { return icon("lamp"); }, [](const CollisionShape&) { return icon("shape"); },
        [](const TextBlock&) { return icon("text"); });
}

} // namespace standee
