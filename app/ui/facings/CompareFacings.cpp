#include "app/ui/facings/CompareFacings.h"

#include "app/ui/viewport/OffscreenRenderer.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Workspace.h"
#include "core/property/Tables.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QElapsedTimer>
#include <QSlider>
#include <QTimer>

namespace standee {
namespace {

constexpr QSize tileSize(216, 190);

/// The sprite, one unit across its larger side, on a chequered floor. A copy stands to each side, since the facings
/// that turn to the camera differ from those that turn to the screen only away from the middle.
Scene previewScene(const Stage& stage, Slot slot, Facing facing) {
    const Item& item = stage[slot];
    Sprite sprite = *item.drawable.sprite;
    const Vec2 size = glm::abs(spriteShape(sprite, *item.drawable.sheet, pictureOf(stage, item, {}, 0)).size *
                               Vec2(stage.poseOf(item).scale));
    sprite.size = size / std::max({size.x, size.y, 1e-9});
    sprite.pivot = Vec2(0.5, 0);
    sprite.offset = {0, 0};
    sprite.constantSize = false;
    sprite.facing = facing;
    std::vector<Node> nodes;
    for (const double x : {-1.1, 0., 1.1}) {
        Node& copy = nodes.emplace_back(Node::named({}, sprite));
        copy.position.x = x;
        copy.rotation = rotationAngles(stage.poseOf(item).rotation);
        copy.scale = Vec3(x == 0 ? 1 : 0.7);
    }
    for (int x = -2; x < 2; ++x)
        for (int z = -2; z < 2; ++z) {
            const Color tint = (x + z) % 2 == 0 ? Color{0x7d, 0x86, 0x94} : Color{0x6c, 0x75, 0x83};
            Node& tile =
                nodes.emplace_back(Node::named({}, Sprite{.size = Vec2(0.8), .pivot = Vec2(0, 1), .tint = tint}));
            tile.position = Vec3(x, 0, z) * 0.8;
            tile.rotation.x = -90;
            tile.order = -1;
        }
    for (NodeId id = 1; Node & node : nodes)
        node.id = id++;
    return {{}, std::move(nodes)};
}

class FacingComparison : public QDialog {
public:
    FacingComparison(Workspace& workspace, std::unique_ptr<OffscreenRenderer> painter, QWidget& parent)
        : QDialog(&parent), m_workspace(workspace), m_painter(std::move(painter)) {
        setObjectName("facings");
        setWindowTitle(Tr::tr("Compare Facings"));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* column = new QVBoxLayout(this);
        column->setSizeConstraint(QLayout::SetFixedSize);
        column->addLayout(makeTiles());
        m_elevation->setRange(0, 90);
        m_elevation->setValue(30);
        m_elevation->setToolTip(Tr::tr("How steeply the camera looks down"));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* row = new QHBoxLayout;
        row->addWidget(dimLabel(Tr::tr("Click one to use it.")), 3);
        row->addWidget(dimLabel(Tr::tr("Elevation")));
        row->addWidget(m_elevation, 1);
        row->addWidget(buttons);
        column->addLayout(row);

        m_clock.start();
        connect(&m_timer, &QTimer::timeout, this, &FacingComparison::draw);
        m_timer.start(33);
        draw();
    }

private:
    QLayout* makeTiles() {
        Document& document = m_workspace.document;
        const Slot slot = document.scene().slotOf(document.selection().active());
        auto* row = new QHBoxLayout;
        for (const Choice& choice : findProperty(nodeTable(NodeType::Sprite), "facing")->choices) {
            const auto facing = static_cast<Facing>(m_tiles.size());
            auto* tile = new QToolButton;
            tile->setObjectName("facing-" + toQt(std::string(choice.key)));
            tile->setText(toQt(choice.label));
            tile->setToolTip(Tr::tr("Gives this facing to the selected sprites"));
            tile->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
            tile->setIconSize(tileSize);
            tile->setProperty("raised", true);
            tile->setCheckable(true);
            tile->setChecked(document.scene()[slot].as<Sprite>()->facing == facing);
            connect(tile, &QToolButton::clicked, this, [this, facing] { applyFacing(facing); });
            row->addWidget(tile);
            m_tiles.emplace_back(tile, previewScene(document.stage(), slot, facing));
        }
        return row;
    }

    void applyFacing(Facing facing) {
        Document& document = m_workspace.document;
        document.edit(Tr::tr("Change facing"), [&](Transaction& transaction) {
            for (const NodeId id : document.selection().ids())
                if (document.scene().node(id).as<Sprite>())
                    transaction.update(id, [facing](Node& node) { node.edit<Sprite>().facing = facing; });
        });
        accept();
    }

    void draw() {
        constexpr double degreesPerSecond = 40;
        const double seconds = static_cast<double>(m_clock.elapsed()) / 1000;
        const Viewpoint viewpoint{{0, 0.3, 0}, {-m_elevation->value(), seconds * degreesPerSecond, 0}, 2.5, 62};
        const QSize texels = tileSize * devicePixelRatio();
        View view = viewpoint.view({texels.width(), texels.height()});
        view.maxBillboardPitch = View{}.maxBillboardPitch;
        view.camera.background = {0x4a, 0x52, 0x60};
        for (const auto& [tile, scene] : m_tiles) {
            const Stage stage(scene, m_workspace.document.assets());
            if (const auto frame = m_painter->draw(stage, {view.frameSize, {planView(stage, view, {.time = seconds})}}))
                tile->setIcon(QPixmap::fromImage(*frame));
        }
    }

    Workspace& m_workspace;
    std::unique_ptr<OffscreenRenderer> m_painter;
    std::vector<std::pair<QToolButton*, Scene>> m_tiles;
    QSlider* m_elevation = new QSlider(Qt::Horizontal);
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace

bool canCompareFacings(const Document& document) {
    const Node* active = document.scene().find(document.selection().active());
    return active && active->as<Sprite>();
}

void compareFacings(Workspace& workspace, QWidget& parent) {
    if (auto painter = OffscreenRenderer::create())
        (new FacingComparison(workspace, std::move(*painter), parent))->open();
    else
        workspace.document.notify(toQt(painter.error()));
}

} // namespace standee
