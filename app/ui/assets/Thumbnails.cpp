#include "app/ui/assets/Thumbnails.h"

#include "app/codecs/Images.h"
#include "app/base/Tr.h"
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

QPixmap ModelThumbnailer::draw(const Asset& asset, const AssetLibrary& library, int side) {
    if (!m_painter) {
        auto painter = OffscreenRenderer::create();
        if (!painter)
            return {};
        m_painter = std::move(*painter);
    }
    const Bounds bounds = library.geometry(asset.id)->bounds();
    const double scale = 1 / std::max(glm::distance(bounds.min, bounds.max), 1e-9);
    Node camera = Node::named({}, Camera{.projection = Projection::Orthographic,
                                         .nearPlane = -1,
                                         .farPlane = 1,
                                         .height = 1,
                                         .background = {0x6b, 0x74, 0x82}});
    camera.id = 1;
    camera.rotation = {-25, 30, 0};
    Node model = Node::named({}, Model{asset.id});
    model.id = 2;
    model.scale = Vec3(scale);
    model.position = -bounds.centre() * scale;
    const Scene scene(Header{.assets = {asset}}, {camera, model});
    Stage stage(scene, library);
    const Result<QImage> drawn = m_painter->draw(stage, planFrame(stage, {.size = glm::ivec2(side)}));
    if (!drawn)
        return {};
    QPixmap tile(side, side);
    tile.fill(Qt::transparent);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(*drawn);
    painter.drawRoundedRect(tile.rect(), side / 10., side / 10.);
    return tile;
}

} // namespace standee
