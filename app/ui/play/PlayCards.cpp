#include "app/ui/play/PlayCards.h"

#include "app/ui/explain/ExplanationText.h"
#include "app/ui/widgets/WidgetHelpers.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QStyle>

namespace standee {
namespace {

QVBoxLayout* newCardPage() {
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins(12, 9, 12, 10);
    return column;
}

} // namespace

PlayCard::PlayCard(const char* name, QWidget* parent) : QScrollArea(parent) {
    setObjectName(name);
    setProperty("card", true);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_NoMousePropagation);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setCursor(Qt::ArrowCursor);
    hide();
}

void PlayCard::showNotice(const TriggerNotice& notice) {
    QVBoxLayout* column = newCardPage();
    addHeading(*column, notice.className.isEmpty() ? notice.name : notice.name + " · " + notice.className);
    auto* fields = new QFormLayout;
    fields->setVerticalSpacing(3);
    fields->setHorizontalSpacing(12);
    for (const auto& [name, value] : notice.fields) {
        auto* cell = new QVBoxLayout;
        addParagraph(*cell, value);
        fields->addRow(dimLabel(name), cell);
    }
    column->addLayout(fields);
    if (!notice.problem.isEmpty())
        addParagraph(*column, notice.problem);
    setWidget(column->parentWidget());
    show();
}

void PlayCard::showExplanation(const Stage& stage, const FramePlan& frame, const Vec2& pixel) {
    QVBoxLayout* column = newCardPage();
    addPixelExplanation(*column, stage, frame, pixel);
    setWidget(column->parentWidget());
    show();
}

void PlayCard::place(const QRect& room, int maxWidth, Qt::Alignment alignment) {
    if (!widget())
        return;
    // Selecting text would take the keyboard from the game.
    for (QLabel* label : findChildren<QLabel*>())
        label->setFocusPolicy(Qt::NoFocus);
    widget()->ensurePolished();
    const int across = std::min(maxWidth, room.width()), border = 2 * frameWidth();
    const int down = std::min(widget()->heightForWidth(across - border) + border, room.height());
    setGeometry(QStyle::alignedRect(Qt::LeftToRight, alignment, {across, down}, room));
}

} // namespace standee
