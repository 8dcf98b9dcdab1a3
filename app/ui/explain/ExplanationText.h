#pragma once

// Adds the wrapped, plain text of explanations to a column.

#include "render/plan/Plan.h"

class QBoxLayout;
class QLabel;
class QString;

namespace standee {

QLabel* addParagraph(QBoxLayout& column, const QString& text, bool dim = false);
void addHeading(QBoxLayout& column, const QString& text);
/// What is drawn at a whole pixel of the frame, front to back, and why in that order.
void addPixelExplanation(QBoxLayout& column, const Stage& stage, const FramePlan& frame, const Vec2& pixel);

} // namespace standee
