#pragma once

// The cards that lie over the picture in Play.

#include "app/play/TriggerNotice.h"
#include "render/plan/Plan.h"

#include <QScrollArea>

namespace standee {

/// A column of text that is as tall as it needs to be, and scrolls when there is no room for that.
class PlayCard : public QScrollArea {
public:
    PlayCard(const char* name, QWidget* parent);

    void showNotice(const TriggerNotice& notice);
    void showExplanation(const Stage& stage, const FramePlan& frame, const Vec2& pixel);
    /// Puts it in `room`, at most `maxWidth` wide.
    void place(const QRect& room, int maxWidth, Qt::Alignment alignment);
};

} // namespace standee
