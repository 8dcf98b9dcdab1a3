#pragma once

#include <QLabel>
#include <QLineEdit>

#include <functional>
#include <optional>

namespace standee {

/// For a field whose every keystroke is an edit of the scene: undo and redo are the scene's, and Esc leaves it.
class SceneShortcutFilter : public QObject {
public:
    using QObject::QObject;
    bool eventFilter(QObject* watched, QEvent* event) override;
};

/// A line that hands over its text on Enter or when it is left. Esc puts back what it showed.
class TextField : public QLineEdit {
public:
    explicit TextField(const std::function<void(const QString&)>& commit);

    /// None stands for values that differ. What is being typed is not disturbed.
    void display(const std::optional<QString>& value);
    QSize sizeHint() const override { return {48, QLineEdit::sizeHint().height()}; }
    QSize minimumSizeHint() const override { return {30, sizeHint().height()}; }

protected:
    bool event(QEvent* event) override;

private:
    QString m_shown;
};

/// Takes a number or a sum, and says in a tooltip when it is given neither.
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
