#pragma once

#include "core/assets/AssetLibrary.h"
#include <QLabel>
#include <QTableWidget>
#include <QTimer>

// The two views of a clip in the clip editor.
namespace standee {

/// The name of a direction as seen on screen: of four directions, index 1 faces left.
QString directionName(size_t direction, size_t count);

/// A row for each direction and a column for each step, with one empty cell after the longest.
class StepTable : public QTableWidget {
public:
    StepTable(const AssetLibrary& library, std::string asset);

    /// `clip` may be null. The current cell is kept if it still exists.
    void display(const Clip* clip);
    size_t direction() const { return static_cast<size_t>(std::max(currentRow(), 0)); }
    /// Direction and step of each selected cell that holds a frame, the last step first.
    std::vector<std::pair<size_t, size_t>> selectedSteps() const;

private:
    const AssetLibrary& m_library;
    std::string m_asset;
    /// By the serial of the picture.
    std::map<uint64_t, QIcon> m_icons;
};

/// Plays one direction of a clip. One that does not loop starts again after a pause.
class ClipPreview : public QLabel {
public:
    ClipPreview(const AssetLibrary& library, std::string asset);

    void display(const Clip* clip, size_t direction);

private:
    void advance();

    const AssetLibrary& m_library;
    std::string m_asset;
    Clip m_clip;
    size_t m_step = 0;
    QTimer m_timer;
};

} // namespace standee
