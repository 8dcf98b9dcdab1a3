#include "app/commands/Labels.h"

#include "app/base/Tr.h"
#include "app/codecs/Images.h"
#include "core/scene/Placement.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

namespace standee {
namespace {

Result<QImage> draw(const Label& label) {
    QFont font;
    if (!label.font.empty())
        font.setFamily(toQt(label.font));
    font.setPixelSize(label.size);
    font.setBold(label.bold);
    const QFontMetricsF metrics(font);
    const QStringList lines = toQt(label.text).split('\n');
    QPainterPath letters;
    letters.setFillRule(Qt::WindingFill);
    QRectF bounds(0, 0, 1, metrics.height() + metrics.lineSpacing() * static_cast<double>(lines.size() - 1));
    for (double baseline = metrics.ascent(); const QString& line : lines) {
        letters.addText(std::round(-metrics.horizontalAdvance(line) / 2), std::round(baseline), font, line);
        baseline += metrics.lineSpacing();
    }
    const double margin = label.outline + 1;
    const QRect area = bounds.united(letters.boundingRect()).adjusted(-margin, -margin, margin, margin).toAlignedRect();
    if (const Text invalid = whyInvalidImageSize({area.width(), area.height()}); !invalid.empty())
        return invalid;

    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-area.topLeft());
    if (label.outline > 0)
        painter.strokePath(
            letters, QPen(toQt(label.outlineColor), 2 * label.outline, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(letters, toQt(label.color));
    painter.end();
    return image;
}

Vec2 texelsOf(const Asset& asset) {
    const auto bytes = decodeDataUri(asset.path);
    const Result<Image> image = bytes ? readImage(*bytes, {}) : bytes.error();
    return image ? Vec2(image->size) : Vec2(0);
}

} // namespace

Result<DrawnLabel> addLabel(Transaction& transaction, const Label& label, double pixelsPerUnit) {
    const auto image = draw(label);
    if (!image)
        return image.error();
    const Asset asset{.id = transaction.scene().header().freeAssetId("text"),
                      .path = pngDataUri(*image),
                      .pixelsPerUnit = pixelsPerUnit,
                      .label = label};
    transaction.updateHeader([&asset](Header& header) { header.assets.emplace_back(asset); });
    return DrawnLabel{asset, {image->width(), image->height()}};
}

const Label* labelOf(const SceneTree& scene, NodeId id) {
    const Asset* asset = scene.node(id).as<Sprite>() ? scene.header().asset(scene.node(id).asset()) : nullptr;
    return asset && asset->label ? &*asset->label : nullptr;
}

Status relabel(Transaction& transaction, NodeId id, const Label& label) {
    const Scene& scene = transaction.scene();
    Asset asset = *scene.header().asset(scene.node(id).asset());
    if (asset.label == label)
        return Done{};
    const auto image = draw(label);
    if (!image)
        return image.error();
    const Vec2 before = texelsOf(asset);
    asset.label = label;
    asset.path = pngDataUri(*image);
    const auto sharesIt = [&](Slot slot) { return scene[slot].id != id && scene[slot].asset() == asset.id; };
    if (std::ranges::any_of(scene.documentOrder(), sharesIt)) {
        asset.id = scene.header().freeAssetId("text");
        transaction.updateHeader([&asset](Header& header) { header.assets.emplace_back(asset); });
    } else {
        transaction.updateAsset(asset.id, [&asset](Asset& stored) { stored = asset; });
    }
    transaction.update(id, [&](Node& node) {
        auto& sprite = node.edit<Sprite>();
        sprite.asset = asset.id;
        if (sprite.size && before.x > 0)
            sprite.size = Vec2(roundOffNoise(Vec3(*sprite.size / before * Vec2(image->width(), image->height()), 0)));
    });
    return Done{};
}

} // namespace standee
