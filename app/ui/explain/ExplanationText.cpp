#include "app/ui/explain/ExplanationText.h"

#include "app/base/Tr.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "render/check/Explain.h"

#include <QBoxLayout>

#include <span>

namespace standee {
namespace {

/// Of the hits down to the first that is lit. Those in front of it, such as a glow or a HUD, may let it show through.
void addLightExplanation(QBoxLayout& column, const Stage& stage, std::span<const ExplainedHit> hits) {
    for (const ExplainedHit& hit : hits) {
        if (!hit.light)
            return;
        const ExplainedLight& light = *hit.light;
        const SceneTree& scene = stage.scene();
        addHeading(column,
                   toQt(Text::tr("The light on %1").arg(scene[ownerOf(scene, scene.slotOf(hit.node))].displayName())));
        for (const Text& reason : light.reasons)
            addParagraph(column, toQt(Text::tr("%1.").arg(reason)));
        if (light.isLit)
            return;
    }
}

} // namespace

QLabel* addParagraph(QBoxLayout& column, const QString& text, bool dim) {
    QLabel* label = dimLabel(text);
    label->setProperty("dim", dim);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    column.addWidget(label);
    return label;
}

void addHeading(QBoxLayout& column, const QString& text) {
    addParagraph(column, text)->setStyleSheet("font-weight: bold");
}

void addPixelExplanation(QBoxLayout& column, const Stage& stage, const FramePlan& frame, const Vec2& pixel) {
    constexpr size_t maxListed = 12;
    const std::vector<ExplainedHit> hits = explainPixel(stage, frame, pixel + 0.5);
    addHeading(column, Tr::tr("At pixel %1, %2").arg(pixel.x).arg(pixel.y));
    if (hits.empty())
        addParagraph(column, toQt(Text::tr("%1.").arg(explainBackground(stage, frame, pixel + 0.5))));
    for (size_t index = 0; index < std::min(hits.size(), maxListed); ++index) {
        const ExplainedHit& hit = hits[index];
        if (index == 0 || hit.camera != hits[index - 1].camera)
            addParagraph(column, toQt(Text::tr("Drawn by %1").arg(stage.scene().node(hit.camera).displayName())), true);
        addParagraph(column, toQt(Text::tr("%1.").arg(hit.reason)));
    }
    if (hits.size() > maxListed)
        addParagraph(column, Tr::tr("And %L1 more behind.").arg(hits.size() - maxListed), true);
    addLightExplanation(column, stage, std::span(hits).first(std::min(hits.size(), maxListed)));
}

} // namespace standee
