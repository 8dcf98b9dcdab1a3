#include "app/ui/viewport/PrefabBar.h"

#include "app/ui/widgets/Icons.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"

#include <QBoxLayout>

namespace standee {

PrefabBar::PrefabBar(Workspace& workspace, const Actions& actions, QWidget* sceneView)
    : QFrame(sceneView), m_document(workspace.document), m_title(new QLabel) {
    setObjectName("prefab-bar");
    setProperty("card", true);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    auto* mark = new QLabel;
    m_title->setObjectName("prefab-title");
    m_title->setTextFormat(Qt::PlainText);
    m_title->setStyleSheet("font-weight: bold");
    m_title->setMinimumWidth(1);
    QLabel* note = dimLabel(Tr::tr("Every copy follows."));
    note->setMinimumWidth(1);
    QToolButton* finish = actionButton(actions["close-prefab"], true);
    finish->setObjectName("finish-prefab");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 4, 4);
    row->setSpacing(8);
    for (QWidget* widget : std::initializer_list<QWidget*>{mark, m_title, note, finish})
        row->addWidget(widget);
    workspace.onChange(this, [this, mark](const Changes&) {
        mark->setPixmap(icon("prefab").pixmap(16));
        refresh();
    });
    hide();
}

int PrefabBar::clearance(const Document& document) {
    return document.openInstance() == 0 ? 0 : 44;
}

void PrefabBar::refresh() {
    const BakedScene& scene = m_document.scene();
    setVisible(m_document.openInstance() != 0);
    if (m_document.openInstance() == 0)
        return;
    QStringList names;
    for (Slot slot = scene.slotOf(m_document.openInstance()); slot != noSlot; slot = scene.makerOf(slot))
        names.prepend(toQt(scene[slot].asset()));
    m_title->setText(Tr::tr("Editing %1").arg(names.join(" › ")));
    layout()->activate();
    constexpr int roomForAxes = 110;
    setGeometry(8, 8, std::min(sizeHint().width(), parentWidget()->width() - roomForAxes), sizeHint().height());
}

} // namespace standee
