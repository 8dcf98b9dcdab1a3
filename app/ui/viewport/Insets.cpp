#include "app/ui/viewport/Insets.h"

#include "app/base/Log.h"
#include "app/document/DisplayName.h"
#include "app/ui/viewport/GameFrameWidget.h"
#include "app/ui/viewport/PrefabBar.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include <QBoxLayout>

namespace standee {

CameraPreview::CameraPreview(Workspace& workspace, QWidget* sceneView)
    : QFrame(sceneView), m_workspace(workspace), m_name(dimLabel()), m_picture(new GameFrameWidget(workspace)) {
    setObjectName("camera-preview");
    setProperty("card", true);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_name->setContentsMargins(8, 4, 8, 4);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_name);
    column->addWidget(m_picture, 1);
    workspace.onChange(this, [this](const Changes&) { updatePosition(); });
    connect(&workspace, &Workspace::viewMoved, this, &CameraPreview::updatePosition);
    hide();
}

void CameraPreview::updatePosition() {
    const Document& document = m_workspace.document;
    const Node* node = document.scene().find(document.selection().active());
    const bool shown = node && node->as<Camera>() && m_workspace.navigator.cameraLookedThrough() != node->id;
    setVisible(shown);
    if (!shown)
        return;
    m_name->setText(displayName(*node));
    m_picture->setCamera(node->id);
    const QSize room = parentWidget()->size();
    const QSize card =
        QSize(m_picture->frameSize().x, m_picture->frameSize().y).scaled(room * 0.22, Qt::KeepAspectRatio) +
        QSize(2, m_name->sizeHint().height() + 2);
    constexpr int aboveOrbitBar = 46;
    setGeometry({QPoint(8, room.height() - card.height() - aboveOrbitBar), card});
}

Toast::Toast(Workspace& workspace, const QWidget& timeBar, QWidget* sceneView)
    : QLabel(sceneView), m_document(workspace.document), m_timeBar(timeBar) {
    setObjectName("toast");
    setProperty("card", true);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMargin(9);
    hide();
    m_hideTimer.setSingleShot(true);
    connect(&m_hideTimer, &QTimer::timeout, this, &QWidget::hide);
    connect(&workspace.document, &Document::notified, this, [this](const QString& message) {
        log::info(message);
        setText(message);
        updatePosition();
        show();
        raise();
        m_hideTimer.start(3000 + 45 * static_cast<int>(std::min<qsizetype>(message.size(), 200)));
    });
    workspace.onChange(this, [this](const Changes&) {
        if (isVisible())
            updatePosition();
    });
}

void Toast::updatePosition() {
    const int room = parentWidget()->width();
    const int across = std::min(fontMetrics().horizontalAdvance(text()) + 40, room * 2 / 3);
    QRect place((room - across) / 2, 12 + PrefabBar::clearance(m_document), across, heightForWidth(across));
    if (m_timeBar.isVisible() && place.intersects(m_timeBar.geometry()))
        place.moveTop(m_timeBar.geometry().bottom() + 6);
    setGeometry(place);
}

} // namespace standee
