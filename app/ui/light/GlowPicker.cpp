#include "app/ui/light/GlowPicker.h"

#include "app/codecs/Images.h"
#include "app/document/Document.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "render/plan/Lighting.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMouseEvent>
#include <QPainter>

namespace standee {
namespace {

/// For a sprite that does not glow yet. It is wide enough for the shades of a window.
constexpr double firstGlow = 0.25;

/// The picture enlarged or reduced to fit a dialog, without mixing its colours.
Image fittedForPicking(const Picture& picture) {
    constexpr double side = 420;
    const double fit = side / std::max(picture.size().x, picture.size().y), zoom = fit > 1 ? std::floor(fit) : fit;
    Image image(glm::max(glm::ivec2(Vec2(picture.size()) * zoom), 1));
    for (int y = 0; y < image.size.y; ++y)
        for (int x = 0; x < image.size.x; ++x)
            image.at(x, y) = picture.texel(static_cast<int>(x / zoom), static_cast<int>(y / zoom));
    return image;
}

/// Shows the picture as it would be at dusk if the colour under the mouse glowed.
class GlowPicture : public QWidget {
public:
    GlowPicture(const Picture& picture, double glow, std::function<void(Color)> onPicked)
        : m_image(fittedForPicking(picture)), m_glow(glow), m_onPicked(std::move(onPicked)) {
        setObjectName("glow-picture");
        setFixedSize(m_image.size.x, m_image.size.y);
        setCursor(Qt::CrossCursor);
        setMouseTracking(true);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr double dusk = 0.4;
        Image shown = m_image;
        if (m_pointed) {
            const Sprite glowing{.glow = m_glow, .glowColor = *m_pointed};
            for (Color& texel : shown.texels) {
                const double light = std::max(dusk, glowOf(glowing, Vec3(texel.unit())));
                for (uint8_t* channel : {&texel.r, &texel.g, &texel.b})
                    *channel = static_cast<uint8_t>(*channel * light);
            }
        }
        QPainter(this).drawImage(0, 0, toQImage(shown));
    }
    void mouseMoveEvent(QMouseEvent* event) override { pointAt(colorAt(event->pos())); }
    void leaveEvent(QEvent* /*event*/) override { pointAt({}); }
    void mouseReleaseEvent(QMouseEvent* event) override {
        if (const std::optional<Color> color = colorAt(event->pos()); color && event->button() == Qt::LeftButton)
            m_onPicked(*color);
    }

private:
    /// None where the picture is clear.
    std::optional<Color> colorAt(const QPoint& at) const {
        const Color texel = rect().contains(at) ? m_image.at(at.x(), at.y()) : Color{0, 0, 0, 0};
        return texel.a == 0 ? std::nullopt : std::optional(Color{texel.r, texel.g, texel.b});
    }
    void pointAt(const std::optional<Color>& color) {
        if (std::exchange(m_pointed, color) != color)
            update();
    }

    Image m_image;
    double m_glow;
    std::function<void(Color)> m_onPicked;
    std::optional<Color> m_pointed;
};

void setGlowOfSelection(Document& document, Color color) {
    document.edit(Tr::tr("Pick glow"), [&](Transaction& transaction) {
        for (const NodeId id : document.selection().ids())
            if (transaction.scene().node(id).as<Sprite>())
                transaction.update(id, [color](Node& node) {
                    auto& sprite = node.edit<Sprite>();
                    sprite.glowColor = color;
                    sprite.glow = sprite.glow > 0 ? sprite.glow : firstGlow;
                });
    });
}

} // namespace

bool canPickGlow(const Document& document) {
    const Node* node = document.scene().find(document.selection().active());
    return node && node->as<Sprite>() && !node->asset().empty() && acceptsLight(*node->as<Sprite>());
}

void pickGlow(Document& document, QWidget& parent) {
    const Sprite& sprite = *document.scene().node(document.selection().active()).as<Sprite>();
    auto* dialog = new QDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Pick the Glow"));
    auto* picture = new GlowPicture(document.assets().sheet(sprite.asset).restingPicture(sprite.frame, sprite.clip),
                                    sprite.glow > 0 ? sprite.glow : firstGlow, [&document, dialog](Color color) {
                                        setGlowOfSelection(document, color);
                                        dialog->accept();
                                    });
    QLabel* advice = dimLabel(Tr::tr("Point at a colour to see what would glow, and click to choose it."));
    advice->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(advice);
    column->addWidget(picture, 1, Qt::AlignCenter);
    column->addWidget(buttons);
    dialog->open();
}

} // namespace standee
