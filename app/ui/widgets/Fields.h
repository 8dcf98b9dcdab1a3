#pragma once

#include <QLabel>
#include <QLineEdit>

#include <functional>
#include <optional>

namespace standee {

/// An event filter for a field that edits the scene at each keystroke. Undo and redo go to the scene, and Esc leaves
/// the field.
class SceneShortcutFilter : public QObject {
public:
    using QObject::QObject;
    bool eventFilter(QObject* watched, QEvent* event) override;
};

/// A line edit that commits on Enter or when it loses focus. Esc reverts it.
class TextField : public QLineEdit {
public:
    explicit TextField(const std::function<void(const QString&)>& commit);

    /// An empty optional shows a dash, for mixed values. Text that is being typed is kept.
    void display(const std::optional<QString>& value);
    QSize sizeHint() const override { return {48, QLineEdit::sizeHint().height()}; }
    QSize minimumSizeHint() const override { return {30, sizeHint().height()}; }

protected:
    bool event(QEvent* event) override;

private:
    QString m_shown;
};

/// Accepts a number or an arithmetic expression, and shows a tooltip for anything else.
class NumberField : public TextField {
public:
    explicit NumberField(const std::function<void(double)>& commit);

    void displayNumber(std::optional<double> number);
};

/// A label that is dragged sideways to change a number.
class ScrubLabel : public QLabel {
public:
    explicit ScrubLabel(const QString& text);

    /// `move` gets the pixels dragged since the press: a tenth of them with Shift, and ten times with Ctrl.
    void enableScrubbing(std::function<void(double)> move, std::function<void()> finish);
    void abandon() { m_lastX.reset(); }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::function<void(double)> m_move;
    std::function<void()> m_finish;
    std::optional<double> m_lastX;
    double m_dragged = 0;
};

} // namespace standee
