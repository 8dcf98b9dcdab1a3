#include "app/ui/orbit/OrbitBar.h"

#include "app/ui/orbit/OrbitPreview.h"
#include "app/ui/widgets/Fields.h"
#include "app/ui/widgets/Icons.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QSlider>

namespace standee {

OrbitBar::OrbitBar(OrbitPreview& preview, Actions& actions, QWidget* sceneView)
    : QFrame(sceneView), m_preview(preview), m_actions(actions), m_slider(new QSlider(Qt::Horizontal)),
      m_angle(new NumberField([&preview](double angle) {
          preview.setPlaying(false);
          preview.change([angle](auto& settings) { settings.angle = angle; });
      })),
      m_settings(makeSettings()), m_gameView(sceneView->findChild<QWidget*>("game-view")) {
    setObjectName("orbit-strip");
    setProperty("card", true);
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    addActions();
    m_slider->setObjectName("orbit-slider");
    m_slider->setToolTip(Tr::tr("Drag to turn the preview. The scene is not changed."));
    m_slider->setFocusPolicy(Qt::NoFocus);
    m_angle->setObjectName("orbit-angle");
    m_angle->setToolTip(Tr::tr("The angle of the preview, in degrees"));
    m_angle->setAlignment(Qt::AlignRight);
    m_angle->setFixedWidth(fontMetrics().horizontalAdvance("-000.0") + 10);

    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(actionButton(actions["orbit-play"]));
    row->addWidget(m_slider, 1);
    row->addSpacing(4);
    row->addWidget(m_angle);
    for (const char* id : {"orbit-reset", "orbit-game", "orbit-settings"})
        row->addWidget(actionButton(actions[id]));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 2, 2, 2);
    column->setSpacing(0);
    column->addWidget(m_settings);
    column->addLayout(row);
    m_settings->hide();

    connect(m_slider, &QSlider::valueChanged, this, [&preview](int angle) {
        preview.setPlaying(false);
        preview.change([angle](auto& settings) { settings.angle = angle; });
    });
    preview.onChanged = [this] { refresh(); };
    sceneView->installEventFilter(this);
    m_gameView->installEventFilter(this);
}

void OrbitBar::addActions() {
    QMenu* menu = m_actions.menu("orbit");
    m_actions.add(menu, {"orbit-play",
                         Tr::tr("&Play or Pause the Orbit"),
                         "play",
                         {Qt::Key_F6},
                         Tr::tr("Turns the view about the scene, to show what goes wrong from another side."),
                         [this] { m_preview.setPlaying(!m_preview.isPlaying()); }});
    m_actions.add(menu, {.id = "orbit-reset",
                         .text = Tr::tr("&Reset the Orbit"),
                         .icon = "reset",
                         .keys = {Qt::SHIFT | Qt::Key_F6},
                         .run = [this] { m_preview.reset(); },
                         .enabled = [this] { return m_preview.isTurned(); }});
    m_actions.add(
        menu,
        {.id = "orbit-game",
         .text = Tr::tr("Orbit the &Game View"),
         .icon = "camera",
         .tip = Tr::tr("On, the game's camera turns. Off, the scene view does."),
         .run = [this] { m_preview.change([](auto& settings) { settings.throughGame = !settings.throughGame; }); },
         .checked = [this] { return m_preview.settings().throughGame; }});
    m_actions.add(menu, {.id = "orbit-settings",
                         .text = Tr::tr("Orbit Se&ttings"),
                         .icon = "orbit",
                         .tip = Tr::tr("Speed, elevation, range and centre."),
                         .run =
                             [this] {
                                 m_settings->setVisible(m_settings->isHidden());
                                 updatePosition();
                             },
                         .checked = [this] { return !m_settings->isHidden(); }});
}

QWidget* OrbitBar::makeSettings() {
    using Settings = OrbitPreview::Settings;
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(8, 6, 6, 6);
    form->setVerticalSpacing(4);
    const auto addField = [this](QBoxLayout* row, const QString& id, const QString& tip, auto read, auto write) {
        auto* field = new NumberField(
            [this, write](double number) { m_preview.change([&](Settings& settings) { write(settings, number); }); });
        field->setObjectName(id);
        field->setToolTip(tip);
        row->addWidget(field, 1);
        m_refreshers.emplace_back([field, read] { field->displayNumber(read()); });
    };
    const auto addNumber = [&](QBoxLayout* row, const char* id, const QString& tip, double Settings::*member) {
        addField(
            row, id, tip, [this, member] { return m_preview.settings().*member; },
            [member](Settings& settings, double number) { settings.*member = number; });
    };
    const auto addRow = [form](const QString& label) {
        auto* row = new QHBoxLayout;
        form->addRow(dimLabel(label), row);
        return row;
    };
    addNumber(addRow(Tr::tr("Speed")), "orbit-speed", Tr::tr("In degrees a second"), &Settings::speed);
    addNumber(addRow(Tr::tr("Elevation")), "orbit-elevation", Tr::tr("Raises the view by this many degrees"),
              &Settings::elevation);
    QBoxLayout* range = addRow(Tr::tr("Range"));
    addNumber(range, "orbit-from", Tr::tr("Where the preview starts, in degrees"), &Settings::from);
    addNumber(range, "orbit-to", Tr::tr("Where the preview ends, in degrees"), &Settings::to);

    auto* centres = new QComboBox;
    centres->setObjectName("orbit-centre");
    centres->setToolTip(Tr::tr("What the preview turns about"));
    centres->addItems({Tr::tr("The scene's point"), Tr::tr("The selection"), Tr::tr("This point")});
    addRow(Tr::tr("Around"))->addWidget(centres);
    connect(centres, &QComboBox::activated, this, [this](int index) {
        m_preview.change([&](Settings& settings) {
            settings.point = m_preview.centre();
            settings.centre = static_cast<OrbitPreview::Centre>(index);
        });
    });
    m_refreshers.emplace_back(
        [this, centres] { centres->setCurrentIndex(static_cast<int>(m_preview.settings().centre)); });
    QBoxLayout* point = addRow({});
    for (int axis = 0; axis < 3; ++axis)
        addField(
            point, QString("orbit-point-%1").arg(axis), QChar('X' + axis),
            [this, axis] { return roundOffNoise(m_preview.centre()[axis]); },
            [this, axis](Settings& settings, double number) {
                settings.point = m_preview.centre();
                settings.point[axis] = number;
                settings.centre = OrbitPreview::Centre::Point;
            });
    return page;
}

bool OrbitBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        updatePosition();
    return false;
}

void OrbitBar::updatePosition() {
    constexpr int margin = 8, narrowest = 230, widest = 380;
    const int room = m_gameView->x() > 0 ? m_gameView->x() - 2 * margin : widest;
    layout()->activate();
    const QSize card(std::clamp(room, narrowest, widest), sizeHint().height());
    setGeometry({QPoint(margin, parentWidget()->height() - card.height() - margin), card});
}

void OrbitBar::refresh() {
    const OrbitPreview::Settings& settings = m_preview.settings();
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(qRound(std::min(settings.from, settings.to)), qRound(std::max(settings.from, settings.to)));
    m_slider->setValue(qRound(std::clamp(settings.angle, -1e6, 1e6)));
    m_angle->displayNumber(m_preview.isPlaying() ? std::round(settings.angle) : std::round(settings.angle * 10) / 10);
    m_actions["orbit-play"]->setIcon(icon(m_preview.isPlaying() ? "pause" : "play"));
    for (const auto& refresher : m_refreshers)
        refresher();
}

} // namespace standee
