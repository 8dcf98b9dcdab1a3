#pragma once

#include "app/document/Document.h"
#include "app/ui/viewport/OffscreenRenderer.h"

#include <QIcon>
#include <QTimer>

namespace standee {

/// Small pictures of what the game shows in each level. They are drawn one at a time, once editing has paused.
class LevelThumbnails : public QObject {
public:
    static constexpr QSize size{64, 36};

    /// Nothing is drawn while `panel` is hidden. `onDrawn` is called after each picture.
    LevelThumbnails(Document& document, const QWidget& panel, std::function<void()> onDrawn);

    QIcon of(const Level& level) const;
    /// Draws those that are missing or out of date, soon.
    void schedule();

private:
    void drawNext();
    QIcon draw(Level& level);

    Document& m_document;
    const QWidget& m_panel;
    std::function<void()> m_onDrawn;
    std::map<std::filesystem::path, QIcon> m_icons;
    std::set<std::filesystem::path> m_upToDate;
    QTimer m_pause;
    std::unique_ptr<OffscreenRenderer> m_renderer;
};

} // namespace standee
