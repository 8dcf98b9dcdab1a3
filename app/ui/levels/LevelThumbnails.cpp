#include "app/ui/levels/LevelThumbnails.h"

#include "app/document/OpenProject.h"
#include "app/ui/assets/Thumbnails.h"
#include "app/ui/widgets/Icons.h"
#include "render/plan/Plan.h"

#include <QPainter>
#include <QWidget>

namespace standee {

LevelThumbnails::LevelThumbnails(Document& document, const QWidget& panel, std::function<bool(int)> isInSight,
                                 std::function<void()> onDrawn)
    : m_document(document), m_panel(panel), m_isInSight(std::move(isInSight)), m_onDrawn(std::move(onDrawn)) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &LevelThumbnails::drawNext);
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        // The header holds what the levels share. Showing another level changes none of that.
        const bool affectsAll = (changes.header || changes.assets) && !changes.replaced;
        for (auto& entry : m_thumbnails)
            if (affectsAll || (changes.affectsGame() && entry.first == m_document.level().file))
                entry.second.isStale = true;
        schedule();
    });
    connect(&document, &Document::fileChanged, this, [this] {
        std::erase_if(m_thumbnails, [this](const auto& entry) { return !m_document.project().levelAt(entry.first); });
        // The panel has not listed the new levels yet.
        QTimer::singleShot(0, this, &LevelThumbnails::schedule);
    });
}

QIcon LevelThumbnails::of(const Level& level) const {
    if (level.scene && m_thumbnails.contains(level.file))
        return m_thumbnails.at(level.file).icon;
    QPixmap blank(size);
    blank.fill(Qt::transparent);
    QPainter painter(&blank);
    QRect middle(0, 0, 20, 20);
    middle.moveCenter(blank.rect().center());
    icon(level.scene ? "image" : "error").paint(&painter, middle);
    painter.end();
    return asIcon(blank);
}

void LevelThumbnails::schedule() {
    constexpr int pauseMs = 600;
    if (!m_document.projectFile().empty())
        m_pause.start(nextToDraw(false) ? 0 : pauseMs);
}

Level* LevelThumbnails::nextToDraw(bool orStale) const {
    const OpenProject& project = m_document.project();
    for (int row = 0; Level * level : project.listed) {
        if (!m_isInSight(row++) || !level->scene)
            continue;
        const auto found = m_thumbnails.find(level->file);
        if (found == m_thumbnails.end() ||
            (orStale && (found->second.isStale || found->second.stamps != std::pair(level->stamp, project.stamp))))
            return level;
    }
    return nullptr;
}

void LevelThumbnails::drawNext() {
    Level* level = m_panel.isVisible() && !m_document.isInGesture() ? nextToDraw(true) : nullptr;
    if (!level)
        return;
    m_thumbnails[level->file] = {draw(*level), {level->stamp, m_document.project().stamp}};
    m_onDrawn();
    m_pause.start(0);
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
