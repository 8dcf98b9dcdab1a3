#include "app/ui/widgets/Fields.h"

#include "app/base/Tr.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "core/base/Expression.h"

#include <QKeyEvent>
#include <QTimer>
#include <QToolTip>

namespace standee {

namespace {

bool isUndoOrRedo(const QKeyEvent& key) {
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) ||
           key.keyCombination() == (Qt::CTRL | Qt::Key_Y);
}

} // namespace

bool SceneShortcutFilter::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (!key || (key->key() != Qt::Key_Escape && !isUndoOrRedo(*key)))
        return false;
    event->setAccepted(key->key() == Qt::Key_Escape);
    if (event->type() == QEvent::KeyPress && key->key() == Qt::Key_Escape)
        focusSceneView(qobject_cast<QWidget*>(watched));
    return true;
}

TextField::TextField(const std::function<void(const QString&)>& commit) {
    connect(this, &QLineEdit::editingFinished, this, [this, commit] {
        if (!isModified())
            return;
        const QString typed = text();
        // Restore the old text. If the new text is accepted, the owner calls display() with it.
        setText(m_shown);
        commit(typed);
    });
}

void TextField::display(const std::optional<QString>& value) {
    m_shown = value.value_or(QString());
    setPlaceholderText(value ? QString() : QString(QChar(0x2014)));
    if (!isModified() && text() != m_shown) {
        setText(m_shown);
        hasFocus() ? selectAll() : setCursorPosition(0);
    }
}

bool TextField::event(QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::ShortcutOverride) {
        if (key->key() == Qt::Key_Escape) {
            event->accept();
            return true;
        }
        // With nothing typed, undo and redo go to the scene.
        if (!isModified() && isUndoOrRedo(*key))
            return false;
    }
    if (event->type() == QEvent::KeyPress &&
        (key->key() == Qt::Key_Escape || key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter)) {
        if (key->key() == Qt::Key_Escape)
            setText(m_shown);
        focusSceneView(this);
        return true;
    }
    if (event->type() == QEvent::FocusIn && dynamic_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason)
        QTimer::singleShot(0, this, [this] {
            if (!isModified())
                selectAll();
        });
    return QLineEdit::event(event);
}

NumberField::NumberField(const std::function<void(double)>& commit)
    : TextField([this, commit](const QString& typed) {
          if (const auto number = evaluateExpression(typed.normalized(QString::NormalizationForm_KC).toStdString()))
              commit(*number);
          else
              QToolTip::showText(
                  mapToGlobal(rect().bottomLeft()),
                  plainTooltip(Tr::tr("\"%1\" is neither a number nor a sum, such as 32*3.").arg(typed)));
      }) {}

void NumberField::displayNumber(std::optional<double> number) {
    // Five digits fit the narrowest field. The stored value keeps its full precision.
    const int digits = number && std::abs(*number) >= 1000 ? 12 : 5;
    display(number ? std::optional(QString::number(*number + 0., 'g', digits)) : std::nullopt);
}

ScrubLabel::ScrubLabel(const QString& text) : QLabel(text) {
    setTextFormat(Qt::PlainText);
    setProperty("dim", true);
}

void ScrubLabel::enableScrubbing(std::function<void(double)> move, std::function<void()> finish) {
    m_move = std::move(move);
    m_finish = std::move(finish);
    setCursor(Qt::SizeHorCursor);
}

void ScrubLabel::mousePressEvent(QMouseEvent* event) {
    if (!m_move || event->button() != Qt::LeftButton)
        return;
    // Make a field that is being edited commit now, rather than in the middle of the drag.
    if (QWidget* typedIn = window()->focusWidget())
        focusSceneView(typedIn);
    m_lastX = event->globalPosition().x();
    m_dragged = 0;
}

void ScrubLabel::mouseMoveEvent(QMouseEvent* event) {
    if (!m_lastX)
        return;
    const double rate = event->modifiers().testFlag(Qt::ShiftModifier)     ? 0.1
                        : event->modifiers().testFlag(Qt::ControlModifier) ? 10
                                                                           : 1;
    m_dragged += (event->globalPosition().x() - *m_lastX) * rate;
    m_lastX = event->globalPosition().x();
    m_move(m_dragged);
}

void ScrubLabel::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(m_lastX, std::nullopt))
        m_finish();
}

} // namespace standee
