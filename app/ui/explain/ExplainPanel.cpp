#include "app/ui/explain/ExplainPanel.h"

#include "app/ui/explain/ExplanationText.h"
#include "app/ui/viewport/GameFrameWidget.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "render/check/Explain.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPushButton>
#include <QScrollBar>

namespace standee {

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
        addParagraph(*column, Tr::tr("Select a node to learn whether each camera sees it."), true);
    column->addSpacing(6);
    if (const auto pixel = m_pointed ? m_pointed : m_clicked)
        explainPixelInto(*column, *pixel);
    else
        addParagraph(*column,
                     Tr::tr("Point at the game view to learn what is there, and why. A click keeps the answer."), true);
    column->addStretch();
    const int scrolled = verticalScrollBar()->value();
    setWidget(page);
    verticalScrollBar()->setValue(scrolled);
    // Throttle to a fifth of the GUI thread's time, so that a drag or an orbit stays smooth.
    m_throttle.setInterval(static_cast<int>(std::clamp<qint64>(4 * clock.elapsed(), 60, 2000)));
}

void ExplainPanel::explainPixelInto(QBoxLayout& column, const Vec2& pixel) {
    Stage& stage = m_workspace.document.stage();
    const FramePlan frame = planFrame(stage, gameRequest(m_workspace.tools(), m_game.frameSize()));
    addPixelExplanation(column, stage, frame, pixel);
}

void ExplainPanel::explainNodeInto(QBoxLayout& column, const Node& node) {
    Document& document = m_workspace.document;
    const SceneTree& scene = document.scene();
    addHeading(column, toQt(node.displayName()));
    const std::vector<Verdict> verdicts =
        explainNode(document.stage(), gameRequest(m_workspace.tools(), m_game.frameSize()), scene.slotOf(node.id));
    if (verdicts.empty())
        addParagraph(column, Tr::tr("The scene has no camera, so the game shows nothing."));
    QStringList offered;
    for (const Verdict& verdict : verdicts) {
        addParagraph(column, toQt(Text::tr("%1.").arg(verdict.reason)),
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
