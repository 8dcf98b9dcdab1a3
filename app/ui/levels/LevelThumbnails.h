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

    /// Only the rows that `panel` has in sight are drawn. `onDrawn` is called after each picture.
    LevelThumbnails(Document& document, const QWidget& panel, std::function<bool(int row)> isInSight,
                    std::function<void()> onDrawn);

    QIcon of(const Level& level) const;
    /// Draws those that are missing or out of date. The missing ones do not wait for a pause.
    void schedule();

private:
    struct Thumbnail {
        QIcon icon;
        /// Those of the level's file and the project's when it was drawn. Both change when a file is read again.
        std::pair<FileStamp, FileStamp> stamps;
        bool isStale = false;
    };

    /// The first level in sight with no picture or, if `orStale`, with an old one. Null if there is none.
    Level* nextToDraw(bool orStale) const;
    void drawNext();
    QIcon draw(Level& level);

    Document& m_document;
    const QWidget& m_panel;
    std::function<bool(int)> m_isInSight;
    std::function<void()> m_onDrawn;
    std::map<std::filesystem::path, Thumbnail> m_thumbnails;
    QTimer m_pause;
    std::unique_ptr<OffscreenRenderer> m_renderer;
};

} // namespace standee
