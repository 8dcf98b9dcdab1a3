#include "app/ui/viewport/NavigationInput.h"

#include "app/ui/workspace/Preference.h"

#include <QGuiApplication>
#include <QMouseEvent>

namespace standee {
namespace {

/// In the view's own axes.
Vec3 flightDirection(int key) {
    const auto along = [key](Qt::Key more, Qt::Key less) { return key == more ? 1 : key == less ? -1 : 0; };
    return {along(Qt::Key_D, Qt::Key_A), along(Qt::Key_E, Qt::Key_Q), along(Qt::Key_S, Qt::Key_W)};
}

} // namespace

NavigationInput::NavigationInput(Workspace& workspace) : m_navigator(workspace.navigator) {
    m_flightTimer.setInterval(15);
    m_flightTimer.callOnTimeout([this] { fly(); });
    // While looking through a camera, wheel events that come close together form one undo step.
    m_zoomEndTimer.setSingleShot(true);
    m_zoomEndTimer.setInterval(400);
    m_zoomEndTimer.callOnTimeout([this] { m_navigator.commitCameraMove(); });
}

bool NavigationInput::press(const QMouseEvent& event) {
    if (event.button() == Qt::LeftButton && !event.modifiers().testFlag(Qt::AltModifier) &&
        !m_keys.contains(Qt::Key_Space))
        return false;
    m_zoomEndTimer.stop();
    m_button = event.button();
    m_last = event.position();
    m_hasMoved = m_keys.contains(Qt::Key_Space);
    if (m_button == Qt::RightButton) {
        m_sinceStep.start();
        m_flightTimer.start();
    }
    return true;
}

void NavigationInput::move(const QMouseEvent& event) {
    const QPointF dragged = event.position() - m_last;
    if (!m_hasMoved && dragged.manhattanLength() < 4)
        return;
    m_hasMoved = true;
    m_last = event.position();
    const Vec2 pixels(dragged.x(), dragged.y());
    const bool looks = m_button == Qt::RightButton;
    const bool pans = m_navigator.isFlat() || m_keys.contains(Qt::Key_Space) ||
                      (!looks && event.modifiers().testFlag(Qt::ShiftModifier));
    const Vec2 degreesPerPixel = Vec2(0.3, preference::invertOrbit.get() ? -0.3 : 0.3) * preference::orbitSpeed.get();
    m_navigator.move([&](Viewpoint& viewpoint) {
        if (pans)
            viewpoint.pan(pixels, m_navigator.size());
        else if (looks)
            viewpoint.look(-pixels * degreesPerPixel * 0.6);
        else
            viewpoint.orbit(-pixels * degreesPerPixel);
    });
}

bool NavigationInput::release() {
    m_button = Qt::NoButton;
    m_flightTimer.stop();
    m_keys.intersect({Qt::Key_Space});
    m_navigator.commitCameraMove();
    return !m_hasMoved;
}

void NavigationInput::stop() {
    m_keys.clear();
    m_flightTimer.stop();
    m_button = Qt::NoButton;
}

void NavigationInput::zoom(double factor, const QPointF& at) {
    factor = std::pow(factor, preference::zoomSpeed.get());
    m_navigator.move([&](Viewpoint& viewpoint) { viewpoint.zoom(factor, {at.x(), at.y()}, m_navigator.size()); });
    if (m_button == Qt::NoButton)
        m_zoomEndTimer.start();
}

bool NavigationInput::wants(const QKeyEvent& event) const {
    return event.key() == Qt::Key_Space || (m_button == Qt::RightButton && flightDirection(event.key()) != Vec3(0));
}

void NavigationInput::setKey(const QKeyEvent& event) {
    if (event.isAutoRepeat())
        return;
    if (event.type() == QEvent::KeyPress)
        m_keys.insert(event.key());
    else
        m_keys.remove(event.key());
}

void NavigationInput::fly() {
    const double seconds = std::min(static_cast<double>(m_sinceStep.restart()) / 1000, 0.25);
    Vec3 direction(0);
    for (const int key : std::as_const(m_keys))
        direction += flightDirection(key);
    if (direction == Vec3(0))
        return;
    m_hasMoved = true;
    const double speedFactor =
        (QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? 3 : 1) * preference::flySpeed.get();
    m_navigator.move([&](Viewpoint& viewpoint) {
        // Moving forward has no visible effect in an orthographic view, so there W and S move up and down.
        const Vec3 step = viewpoint.orthographic ? Vec3(direction.x, direction.y - direction.z, 0) : direction;
        viewpoint.target += viewpoint.turn() * step * (viewpoint.distance * 0.7 * speedFactor * seconds);
    });
}

} // namespace standee
