#include "app/ui/viewport/GameView.h"

#include "app/base/Tr.h"
#include "app/ui/viewport/GameViewport.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"
#include <QBoxLayout>
#include <QMenu>
#include <QMouseEvent>
#include <QSettings>

namespace standee {
namespace {

constexpr int margin = 8;
constexpr auto sizeFractionSetting = "window/gameViewShare";

QString sizeText(glm::ivec2 size) {
    return QString("%1 × %2").arg(size.x).arg(size.y);
}

} // namespace

GameView::GameView(Workspace& workspace, Actions& actions, QWidget* sceneView)
    : QFrame(sceneView), m_actions(actions), m_picture(new GameViewport(workspace)),
      m_sizeFraction(QSettings().value(sizeFractionSetting, 0.3).toDouble()) {
    setObjectName("game-view");
    setProperty("card", true);
    setAttribute(Qt::WA_NoMousePropagation);
    QMenu* menu = actions.menu("game-view");
    actions.add(menu, {.id = "maximise-game",
                       .text = Tr::tr("Maximise"),
                       .icon = "maximize",
                       .keys = {Qt::Key_F5},
                       .run = [this] { toggle(SizeMode::Maximised); },
                       .checked = [this] { return m_sizeMode == SizeMode::Maximised; }});
    actions.add(menu, {.id = "fold-game",
                       .text = Tr::tr("Collapse"),
                       .icon = "chevron-down",
                       .keys = {Qt::SHIFT | Qt::Key_F5},
                       .run = [this] { toggle(SizeMode::Collapsed); },
                       .checked = [this] { return m_sizeMode == SizeMode::Collapsed; }});
    auto* sizes = new QToolButton;
    sizes->setMenu(addSizeMenu(actions));
    sizes->setObjectName("game-size");
    sizes->setPopupMode(QToolButton::InstantPopup);
    sizes->setFocusPolicy(Qt::NoFocus);
    sizes->setToolTip(Tr::tr("Tries the game at another size. The scene is not changed."));

    m_title->setCursor(Qt::SizeFDiagCursor);
    m_title->setToolTip(Tr::tr("Drag to resize"));
    auto* row = new QHBoxLayout(m_title);
    row->setContentsMargins(8, 1, 2, 1);
    row->setSpacing(2);
    row->addWidget(dimLabel(Tr::tr("Game")), 1);
    for (QToolButton* button : {sizes, actionButton(actions["maximise-game"]), actionButton(actions["fold-game"])}) {
        button->setCursor(Qt::ArrowCursor);
        row->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_title);
    column->addWidget(m_picture, 1);
    workspace.onChange(this, [this](const Changes& changes) {
        if (changes.header)
            updatePosition();
    });
    // A brush that is taken up needs the scene view, which a maximised game view covers.
    connect(&workspace, &Workspace::toolsChanged, this, [this, &workspace, last = &workspace.activeTool()]() mutable {
        auto* tool = &workspace.activeTool();
        if (std::exchange(last, tool) != tool && tool->info().isBrush && m_sizeMode == SizeMode::Maximised)
            toggle(SizeMode::Maximised);
    });
}

QMenu* GameView::addSizeMenu(Actions& actions) {
    QMenu* menu = actions.addMenu("game-size", Tr::tr("Size"), actions.menu("game-view"));
    const auto addSize = [&](const QString& id, const QString& text, std::optional<QSize> size) {
        const auto choose = [this, size] {
            m_frameSize = size;
            m_picture->setFrameSize(size ? std::optional(glm::ivec2(size->width(), size->height())) : std::nullopt);
            updatePosition();
        };
        actions.add(menu,
                    {.id = id, .text = text, .run = choose, .checked = [this, size] { return m_frameSize == size; }});
    };
    addSize("game-size-scene", Tr::tr("The Scene's Resolution"), {});
    menu->addSeparator();
    for (const auto& [width, height, shape] :
         std::initializer_list<std::tuple<int, int, const char*>>{{640, 360, "16:9"},
                                                                  {1280, 720, "16:9"},
                                                                  {1920, 1080, "16:9"},
                                                                  {2560, 1440, "16:9"},
                                                                  {1280, 800, "16:10"},
                                                                  {1024, 768, "4:3"},
                                                                  {2560, 1080, "21:9"},
                                                                  {1080, 1080, "1:1"},
                                                                  {1080, 1920, "9:16"}})
        addSize(QString("game-size-%1x%2").arg(width).arg(height), sizeText({width, height}) + '\t' + shape,
                QSize(width, height));
    return menu;
}

void GameView::toggle(SizeMode mode) {
    m_sizeMode = m_sizeMode == mode ? SizeMode::Inset : mode;
    updatePosition();
    m_actions.refresh();
}

void GameView::updatePosition() {
    const glm::ivec2 frame = m_picture->frameSize();
    findChild<QToolButton*>("game-size")->setText(sizeText(frame));
    m_picture->setVisible(m_sizeMode != SizeMode::Collapsed);
    const QSize room = parentWidget()->size(), title = m_title->sizeHint(), border(2, 2);
    if (m_sizeMode == SizeMode::Maximised) {
        setGeometry({{}, room});
        return;
    }
    const QSize picture = m_sizeMode == SizeMode::Collapsed
                              ? QSize(0, 0)
                              : QSize(frame.x, frame.y).scaled(room * m_sizeFraction, Qt::KeepAspectRatio);
    const QSize card = QSize(std::max(picture.width(), title.width()), picture.height() + title.height()) + border;
    setGeometry({QPoint(room.width() - card.width() - margin, room.height() - card.height() - margin), card});
}

void GameView::mousePressEvent(QMouseEvent* event) {
    m_grip = event->globalPosition().toPoint();
}

void GameView::mouseMoveEvent(QMouseEvent* event) {
    if (m_sizeMode != SizeMode::Inset || event->buttons() != Qt::LeftButton)
        return;
    const QPoint step = std::exchange(m_grip, event->globalPosition().toPoint()) - event->globalPosition().toPoint();
    m_sizeFraction =
        std::clamp(m_sizeFraction + static_cast<double>(step.x() + step.y()) / parentWidget()->width(), 0.2, 0.9);
    QSettings().setValue(sizeFractionSetting, m_sizeFraction);
    updatePosition();
}

void GameView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    toggle(m_sizeMode == SizeMode::Collapsed ? SizeMode::Collapsed : SizeMode::Maximised);
}

} // namespace standee
