#include "app/ui/levels/LevelThumbnails.h"

#include "app/document/OpenProject.h"
#include "app/ui/assets/Thumbnails.h"
#include "app/ui/widgets/Icons.h"
#include "render/plan/Plan.h"

#include <QPainter>
#include <QWidget>

namespace standee {

LevelThumbnails::LevelThumbnails(Document& document, const QWidget& panel, std::function<void()> onDrawn)
    : m_document(document), m_panel(panel), m_onDrawn(std::move(onDrawn)) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &LevelThumbnails::drawNext);
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        // The header holds what the levels share. Showing another level changes none of them.
        if (changes.affectsGame())
            m_upToDate.erase(m_document.level().file);
        if ((changes.header || changes.assets) && !changes.replaced)
            m_upToDate.clear();
        schedule();
    });
    connect(&document, &Document::fileChanged, this, [this] {
        const OpenProject& project = m_document.project();
        std::erase_if(m_icons, [&project](const auto& entry) { return !project.levelAt(entry.first); });
        std::erase_if(m_upToDate, [&project](const auto& file) { return !project.levelAt(file); });
        schedule();
    });
}

QIcon LevelThumbnails::of(const Level& level) const {
    if (level.scene && m_icons.contains(level.file))
        return m_icons.at(level.file);
    QPixmap blank(size);
    blank.fill(Qt::transparent);
    QPainter painter(&blank);
    icon(level.scene ? "image" : "error").paint(&painter, blank.rect().adjusted(8, 8, -8, -8));
    painter.end();
    return asIcon(blank);
}

void LevelThumbnails::schedule() {
    constexpr int pauseMs = 600;
    if (!m_document.projectFile().empty())
        m_pause.start(pauseMs);
}

void LevelThumbnails::drawNext() {
    if (!m_panel.isVisible() || m_document.isInGesture())
        return;
    for (Level* level : m_document.project().listed)
        if (level->scene && m_upToDate.insert(level->file).second) {
            m_icons[level->file] = draw(*level);
            m_onDrawn();
            m_pause.start(0);
            return;
        }
}

QIcon LevelThumbnails::draw(Level& level) {
    if (!m_renderer) {
        auto created = OffscreenRenderer::create();
        if (!created)
            return {};
        m_renderer = std::move(*created);
    }
    // It is drawn at the game's resolution and scaled down, because a HUD is laid out in pixels.
    Result<QImage> frame = Text();
    if (&level == &m_document.level()) {
        Stage& stage = m_document.stage();
        frame = m_renderer->draw(stage, planFrame(stage));
    } else {
        const std::shared_ptr<const PreparedScene> scene = m_document.snapshotOf(level);
        Stage stage(scene->baked(), scene->assets());
        frame = m_renderer->draw(stage, planFrame(stage));
    }
    if (!frame)
        return {};
    const QSize pixels = size * m_panel.devicePixelRatio();
    const QImage scaled = frame->scaled(pixels, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    QPixmap cropped = QPixmap::fromImage(
        scaled.copy({QPoint(scaled.width() - pixels.width(), scaled.height() - pixels.height()) / 2, pixels}));
    cropped.setDevicePixelRatio(m_panel.devicePixelRatio());
    return asIcon(cropped);
}

} // namespace standee
