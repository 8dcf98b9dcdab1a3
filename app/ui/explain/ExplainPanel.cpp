#include "app/ui/explain/ExplainPanel.h"

#include "app/ui/viewport/GameFrameWidget.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "render/check/Explain.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPushButton>
#include <QScrollBar>

namespace standee {
namespace {

QLabel* addText(QBoxLayout& column, const QString& text, bool dim = false) {
    QLabel* label = dimLabel(text);
    label->setProperty("dim", dim);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    column.addWidget(label);
    return label;
}

void addHeading(QBoxLayout& column, const QString& text) {
    addText(column, text)->setStyleSheet("font-weight: bold");
}

} // namespace

ExplainPanel::ExplainPanel(Workspace& workspace, GameFrameWidget& game) : m_workspace(workspace), m_game(game) {
    setObjectName("explain-panel");
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_throttle.setSingleShot(true);
    connect(&m_throttle, &QTimer::timeout, this, &ExplainPanel::explainAll);
    workspace.onChange(this, [this](const Changes& changes) {
        if (changes.replaced)
            m_clicked.reset();
        invalidate();
    });
    connect(&workspace, &Workspace::toolsChanged, this, &ExplainPanel::invalidate);
    game.installEventFilter(this);
}

bool ExplainPanel::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched != &m_game || (type != QEvent::MouseMove && type != QEvent::MouseButtonPress && type != QEvent::Leave))
        return QScrollArea::eventFilter(watched, event);
    const QRectF frame = m_game.frameRect();
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    m_pointed.reset();
    if (mouse && frame.contains(mouse->position())) {
        const QPointF inside = mouse->position() - frame.topLeft();
        const Vec2 size(m_game.frameSize());
        m_pointed =
            glm::min(glm::floor(Vec2(inside.x() / frame.width(), inside.y() / frame.height()) * size), size - 1.);
    }
    if (type == QEvent::MouseButtonPress)
        m_clicked = m_pointed;
    invalidate();
    return false;
}

void ExplainPanel::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    invalidate();
}

void ExplainPanel::invalidate() {
    if (isVisible() && !m_throttle.isActive())
        m_throttle.start();
}

void ExplainPanel::explainAll() {
    QElapsedTimer clock;
    clock.start();
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 4, 8, 8);
    const Document& document = m_workspace.document;
    if (const Node* node = document.scene().find(document.selection().active()))
        explainNodeInto(*column, *node);
    else
        addText(*column, Tr::tr("Select a node to learn whether each camera sees it."), true);
    column->addSpacing(6);
    if (const auto pixel = m_pointed ? m_pointed : m_clicked)
        explainPixelInto(*column, *pixel);
    else
        addText(*column, Tr::tr("Point at the game view to learn what is there, and why. A click keeps the answer."),
                true);
    column->addStretch();
    const int scrolled = verticalScrollBar()->value();
    setWidget(page);
    verticalScrollBar()->setValue(scrolled);
    // Throttle to a fifth of the GUI thread's time, so that a drag or an orbit stays smooth.
    m_throttle.setInterval(static_cast<int>(std::clamp<qint64>(4 * clock.elapsed(), 60, 2000)));
}

void ExplainPanel::explainPixelInto(QBoxLayout& column, const Vec2& pixel) {
    constexpr size_t maxListed = 12;
    Stage& stage = m_workspace.document.stage();
    const FramePlan frame = planFrame(stage, gameRequest(m_workspace.tools(), m_game.frameSize()));
    const std::vector<ExplainedHit> hits = explainPixel(stage, frame, pixel + 0.5);
    addHeading(column, Tr::tr("At pixel %1, %2").arg(pixel.x).arg(pixel.y));
    if (hits.empty())
        addText(column, toQt(Text::tr("%1.").arg(explainBackground(stage, frame, pixel + 0.5))));
    for (size_t index = 0; index < std::min(hits.size(), maxListed); ++index) {
        const ExplainedHit& hit = hits[index];
        if (index == 0 || hit.camera != hits[index - 1].camera)
            addText(column, toQt(Text::tr("Drawn by %1").arg(stage.scene().node(hit.camera).displayName())), true);
        addText(column, toQt(Text::tr("%1.").arg(hit.reason)));
    }
    if (hits.size() > maxListed)
        addText(column, Tr::tr("And %L1 more behind.").arg(hits.size() - maxListed), true);
}

void ExplainPanel::explainNodeInto(QBoxLayout& column, const Node& node) {
    Document& document = m_workspace.document;
    const SceneTree& scene = document.scene();
    addHeading(column, toQt(node.displayName()));
    const std::vector<Verdict> verdicts =
        explainNode(document.stage(), gameRequest(m_workspace.tools(), m_game.frameSize()), scene.slotOf(node.id));
    if (verdicts.empty())
        addText(column, Tr::tr("The scene has no camera, so the game shows nothing."));
    QStringList offered;
    for (const Verdict& verdict : verdicts) {
        addText(column, toQt(Text::tr("%1.").arg(verdict.reason)),
                verdict.visibility == Visibility::Masked && !verdict.fix);
        const QString label = toQt(describeFix(verdict.fix, scene));
        if (!verdict.fix || offered.contains(label))
            continue;
        offered.append(label);
        auto* button = new QPushButton(withoutMnemonic(label));
        button->setObjectName("explain-mend");
        button->setToolTip(plainTooltip(label));
        button->setFocusPolicy(Qt::NoFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setStyleSheet("text-align: left; padding: 4px 6px");
        connect(button, &QPushButton::clicked, this, [&document, label, fix = verdict.fix] {
            document.editNodes(label, {fix.node}, [&fix](Transaction& transaction) { applyFix(transaction, fix); });
        });
        column.addWidget(button);
    }
}

} // namespace standee
