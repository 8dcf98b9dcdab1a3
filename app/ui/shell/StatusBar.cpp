#include "app/base/Tr.h"
#include "app/ui/shell/Bars.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Workspace.h"

#include <QStatusBar>

namespace standee {
namespace {

QString countsOf(const Document& document) {
    const QString nodes = Tr::tr("%Ln node(s)", nullptr, static_cast<int>(document.scene().nodeCount()));
    return document.selection().empty() ? nodes
                                        : Tr::tr("%1, %L2 selected").arg(nodes).arg(document.selection().size());
}

QString positionOf(const Navigator& navigator) {
    const Vec3 eye = glm::round(navigator.view().eye * 100.) / 100. + 0.;
    return Tr::tr("View camera %1, %2, %3").arg(eye.x, 0, 'f', 2).arg(eye.y, 0, 'f', 2).arg(eye.z, 0, 'f', 2);
}

} // namespace

QStatusBar* makeStatusBar(Workspace& workspace) {
    auto* bar = new QStatusBar;
    bar->setSizeGripEnabled(false);
    const auto addLabel = [bar](const char* id, const QString& tip) {
        QLabel* label = dimLabel();
        label->setObjectName(id);
        label->setToolTip(tip);
        label->setContentsMargins(8, 0, 8, 0);
        bar->addPermanentWidget(label);
        return label;
    };
    QLabel* hint = dimLabel();
    hint->setObjectName("hint");
    hint->setContentsMargins(6, 0, 0, 0);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar->addWidget(hint, 1);
    QLabel* counts = addLabel("counts", Tr::tr("The nodes in the scene"));
    QLabel* position = addLabel("camera-position", Tr::tr("Where the scene view looks from"));
    QLabel* frame = addLabel("frame-time", Tr::tr("What the scene view drew last, and how long that took"));
    frame->setMinimumWidth(frame->fontMetrics().horizontalAdvance('x') * 18);
    frame->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    QObject::connect(&workspace, &Workspace::hintChanged, hint, &QLabel::setText);
    QObject::connect(&workspace, &Workspace::frameDrawn, bar, [=, &workspace](double milliseconds, qsizetype drawn) {
        position->setText(positionOf(workspace.navigator));
        frame->setText(Tr::tr("%L1 drawn, %L2 ms").arg(drawn).arg(milliseconds, 0, 'f', 1));
    });
    workspace.onChange(bar, [=, &workspace](const Changes&) { counts->setText(countsOf(workspace.document)); });
    return bar;
}

} // namespace standee
