#pragma once

#include "core/base/Result.h"

#include <QImage>

#include <memory>

namespace standee {

/// Receives frames of one size, in order. The output files are not created or changed until finish().
class FrameSink {
public:
    virtual ~FrameSink() = default;
    virtual Status add(const QImage& frame, double degrees) = 0;
    virtual Status finish() = 0;
};

/// The frames of `turn.png`, or of `turn-0000.png`, are `turn-0000.png` and on.
QString numberedName(QString file, int index);
std::unique_ptr<FrameSink> numberedPngs(const QString& file);
/// One PNG, with each frame's angle in its corner.
std::unique_ptr<FrameSink> contactSheet(const QString& file, int frames);
/// The GIF loops for ever.
std::unique_ptr<FrameSink> animatedGif(const QString& file, double secondsPerFrame);

} // namespace standee
