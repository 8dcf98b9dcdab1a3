#pragma once

#include <QFrame>

class QSlider;

namespace standee {

class Actions;
class NumberField;
class OrbitPreview;

/// The orbit preview's controls, in the scene view's bottom left corner. It adds their actions to the menu "orbit".
class OrbitBar : public QFrame {
public:
    OrbitBar(OrbitPreview& preview, Actions& actions, QWidget* sceneView);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addActions();
    QWidget* makeSettings();
    void updatePosition();
    void refresh();

    OrbitPreview& m_preview;
    Actions& m_actions;
    QSlider* m_slider;
    NumberField* m_angle;
    /// Each updates the field of one setting. Declared before m_settings, whose initialiser fills it.
    std::vector<std::function<void()>> m_refreshers;
    QWidget* m_settings;
    QWidget* m_gameView;
};

} // namespace standee
