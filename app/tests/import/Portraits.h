#pragma once

#include "app/tests/import/Importing.h"
#include "render/gl/HeadlessContext.h"
#include "render/gl/Offscreen.h"

namespace standee::test {

/// Draws a model by itself, from above and to one side. With STANDEE_PICTURES set, the pictures are kept there.
class Portraits {
public:
    static constexpr Color background{0x40, 0x58, 0x70};

    Image draw(const Asset& asset, const AssetLibrary& library, const std::string& name) {
        const Bounds bounds = library.geometry(asset.id)->bounds();
        const double scale = 1 / glm::distance(bounds.min, bounds.max);
        Scene scene =
            parse(sceneFile({R"({"id": 1, "type": "camera", "position": [0.6, 0.5, 1.1], "rotation": [-22, 29, 0],
                                           "background": "#405870"})"}));
        Node node = Node::named(name, Model{asset.id});
        node.scale = Vec3(scale);
        node.position = -bounds.centre() * scale;
        Transaction transaction(scene);
        transaction.updateHeader([&asset](Header& header) { putAsset(header, asset); });
        transaction.add(node);
        Stage stage(scene, library);
        EXPECT_TRUE(m_target->draw(stage, planFrame(stage, {.size = glm::ivec2(128)})));
        Image image = m_target->read();
        if (const QString kept = qEnvironmentVariable("STANDEE_PICTURES"); !kept.isEmpty())
            toQImage(image).save(kept + '/' + toQt(name).replace('/', '-') + ".png");
        return image;
    }

private:
    std::unique_ptr<HeadlessContext> m_context = std::move(*HeadlessContext::create());
    std::unique_ptr<Offscreen> m_target = std::move(*Offscreen::create());
};

} // namespace standee::test
