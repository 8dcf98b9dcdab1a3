#include "app/ui/assets/Thumbnails.h"

#include "app/base/Tr.h"
#include "app/codecs/Images.h"
#include "app/commands/Extents.h"
#include <QPainter>

namespace standee {

namespace {

constexpr Color tileGrey{0x7a, 0x82, 0x8f};

QPixmap roundedTile(const QBrush& fill, int side) {
    QPixmap tile(side, side);
    tile.fill(Qt::transparent);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(tile.rect(), side / 10., side / 10.);
    return tile;
}

} // namespace

const Picture& pictureOf(const AssetPart& part, const AssetLibrary& library) {
    return library.sheet(part.asset).restingPicture(part.frame, part.clip);
}

QPixmap thumbnailOf(const Picture& picture, Filter filter, int side) {
    // Subsample to about three texels for each pixel. That looks the same, and keeps huge images fast.
    const int longer = std::max(picture.size().x, picture.size().y), stride = std::max(longer / (3 * side), 1);
    Image sampled(glm::max(picture.size() / stride, 1));
    for (int y = 0; y < sampled.size.y; ++y)
        for (int x = 0; x < sampled.size.x; ++x)
            sampled.at(x, y) = picture.texel(x * stride, y * stride);
    const QImage image = toQImage(sampled);
    const QImage fitted =
        image.scaled(image.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                     longer < side && filter == Filter::Nearest ? Qt::FastTransformation : Qt::SmoothTransformation);
    QPixmap square(side, side);
    square.fill(Qt::transparent);
    QPainter(&square).drawImage((side - fitted.width()) / 2, (side - fitted.height()) / 2, fitted);
    return square;
}

QPixmap onTile(const QPixmap& art, int side) {
    QPixmap tile = roundedTile(toQt(tileGrey), side);
    QPainter(&tile).drawPixmap((side - art.width()) / 2, (side - art.height()) / 2, art);
    return tile;
}

QIcon asIcon(const QPixmap& thumbnail) {
    QIcon result(thumbnail);
    result.addPixmap(thumbnail, QIcon::Selected);
    return result;
}

QPixmap RenderedThumbnails::draw(const Scene& scene, const AssetLibrary& library, bool isTopDown, int side) {
    if (!m_painter) {
        auto painter = OffscreenRenderer::create();
        if (!painter)
            return {};
        m_painter = std::move(*painter);
    }
    const Stage stage(scene, library);
    Camera lens{.projection = Projection::Orthographic, .background = tileGrey};
    Placement eye;
    eye.pose.basis = eye.pose.rotation = rotationMatrix(isTopDown ? Vec3(0) : Vec3(-25, 30, 0));
    const View aimed(lens, eye, glm::ivec2(side));
    Bounds seen;
    for (const Slot slot : stage.sequence())
        if (stage[slot].visible)
            for (const Vec3& corner : cornersOf(stage, slot, aimed))
                seen.add(corner * eye.pose.rotation);
    if (seen.empty())
        return {};
    const Vec3 extent = seen.max - seen.min;
    lens.height = std::max({extent.x, extent.y, 1e-6}) * 1.12;
    lens.farPlane = extent.z + lens.height;
    lens.nearPlane = -lens.farPlane;
    eye.origin = eye.pose.rotation * seen.centre();
    const Result<QImage> drawn =
        m_painter->draw(stage, {glm::ivec2(side), {planView(stage, View(lens, eye, glm::ivec2(side)))}});
    return drawn ? roundedTile(*drawn, side) : QPixmap();
}

} // namespace standee
