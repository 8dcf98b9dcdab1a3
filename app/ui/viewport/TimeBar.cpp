#include "app/ui/viewport/TimeBar.h"

#include "app/ui/viewport/PrefabBar.h"
#include "app/ui/widgets/Icons.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"
#include "core/edit/ClipEdits.h"
#include <QHBoxLayout>
#include <QMouseEvent>
#include <QSlider>

namespace standee {
namespace {

/// A slider whose handle jumps to the pressed position.
class Scrubber : public QSlider {
public:
    Scrubber() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent* event) override {
        const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
        setSliderPosition(
            QStyle::sliderValueFromPosition(0, maximum(), event->pos().x() - handle / 2, width() - handle));
        QSlider::mousePressEvent(event);
    }
};

} // namespace

TimeBar::TimeBar(Workspace& workspace, Actions& actions, QWidget* sceneView)
    : QFrame(sceneView), m_workspace(workspace), m_slider(new Scrubber), m_label(dimLabel()) {
    setObjectName("time-bar");
    setProperty("card", true);
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    addActions(actions);
    m_slider->setObjectName("time-slider");
    m_slider->setToolTip(Tr::tr("Drag through the time of the clips"));
    m_slider->setFocusPolicy(Qt::NoFocus);
    m_slider->setFixedWidth(140);
    m_slider->setSingleStep(20);
    m_label->setFixedWidth(fontMetrics().horizontalAdvance("000.00 s"));
    m_label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 2, 8, 2);
    row->setSpacing(2);
    row->addWidget(actionButton(m_play));
    row->addWidget(actionButton(actions["rewind"]));
    row->addWidget(m_slider);
    row->addWidget(m_label);
    hide();

    m_timer.setInterval(25);
    connect(&m_timer, &QTimer::timeout, this,
            [this] { setTime(m_workspace.tools().time + static_cast<double>(m_sinceTick.restart()) / 1000); });
    connect(m_slider, &QSlider::valueChanged, this, [this](int milliseconds) {
        setPlaying(false);
        setTime(milliseconds / 1000.);
    });
    connect(&workspace, &Workspace::toolsChanged, this, &TimeBar::showTime);
    workspace.onChange(this, [this](const Changes& changes) {
        move(8, 8 + PrefabBar::clearance(m_workspace.document));
        if (changes.replaced) {
            setPlaying(false);
            setTime(0);
        }
        if (changes.assets)
            measureClips();
    });
}

void TimeBar::addActions(Actions& actions) {
    QMenu* menu = actions.menu("time");
    const auto hasClips = [this] {
        return std::ranges::any_of(m_workspace.document.scene().header().assets,
                                   [](const auto& asset) { return !asset->clips.empty(); });
    };
    m_play = actions.add(menu, {"play",
                                Tr::tr("&Play or Pause Clips"),
                                "play",
                                {Qt::Key_P},
                                {},
                                [this] { setPlaying(!m_timer.isActive()); },
                                hasClips});
    actions.add(menu, {"rewind",
                       Tr::tr("Back to the &Start"),
                       "reset",
                       {Qt::SHIFT | Qt::Key_P},
                       {},
                       [this] { setTime(0); },
                       hasClips});
    const auto addStep = [&](const char* id, const QString& text, Qt::Key key, double milliseconds) {
        const auto step = [this, milliseconds] {
            setPlaying(false);
            setTime(std::max(std::round(m_workspace.tools().time * 1000 + milliseconds), 0.) / 1000);
        };
        actions.add(menu, {id, text, {}, {key}, Tr::tr("By a tenth of a second."), step, hasClips});
    };
    addStep("step-back", Tr::tr("Step &Back"), Qt::Key_Comma, -defaultStepMs);
    addStep("step-forward", Tr::tr("Step &Forward"), Qt::Key_Period, defaultStepMs);
}

void TimeBar::setTime(double seconds) {
    m_workspace.changeTools([seconds](ToolSettings& tools) { tools.time = seconds; });
}

void TimeBar::setPlaying(bool isPlaying) {
    m_play->setIcon(icon(isPlaying ? "pause" : "play"));
    m_sinceTick.start();
    if (isPlaying)
        m_timer.start();
    else
        m_timer.stop();
}

void TimeBar::measureClips() {
    std::optional<double> longest;
    for (const auto& asset : m_workspace.document.scene().header().assets)
        for (const Clip& clip : asset->clips) {
            double length = 0;
            for (size_t step = 0, count = stepCount(clip); step < count; ++step)
                length += durationOf(clip, step);
            longest = std::max(longest.value_or(0), length);
        }
    if (!longest)
        setPlaying(false);
    const QSignalBlocker blocker(m_slider);
    m_slider->setMaximum(qRound(std::clamp(longest.value_or(0), 100., 600'000.)));
    showTime();
    adjustSize();
    setVisible(longest.has_value());
}

void TimeBar::showTime() {
    const double seconds = m_workspace.tools().time, milliseconds = std::round(seconds * 1000);
    m_label->setText(Tr::tr("%L1 s").arg(seconds, 0, 'f', 2));
    // The time keeps increasing past the longest clip, so that shorter loops do not jump. The slider wraps around.
    const QSignalBlocker blocker(m_slider);
    m_slider->setValue(
        qRound(milliseconds > m_slider->maximum() ? std::fmod(milliseconds, m_slider->maximum()) : milliseconds));
}

} // namespace standee
