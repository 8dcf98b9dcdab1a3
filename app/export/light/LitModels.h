#pragma once

#include "app/export/light/LitFace.h"
#include "app/export/light/RelitScene.h"
#include "app/export/light/TexelBudget.h"

namespace standee::baking {

/// Gives each lit model unlit meshes of its own. A face has its light in its vertex colours, or in a relit piece of
/// texture where those would be visibly wrong.
class LitModels {
public:
    /// Measures the light on each face, and claims the pieces.
    LitModels(StillLight& light, TexelBudget& budget, OnStep onStep);

    /// The models that are past the limits, and stay as they are. They are the farthest from their camera.
    size_t leftOutCount() const { return m_leftOutCount; }
    /// Once the budget is settled.
    void relight(RelitScene& relit);

private:
    struct Entry {
        Slot slot = noSlot;
        /// One for each face.
        std::vector<TexelBudget::Claim> claims;
    };

    /// Returns the number of their faces.
    size_t chooseModels();
    void measure(Entry& entry, int mostSamples);
    std::vector<Mesh> meshesOf(const Entry& entry);

    StillLight& m_light;
    TexelBudget& m_budget;
    OnStep m_onStep;
    std::vector<Entry> m_entries;
    size_t m_leftOutCount = 0;
};

} // namespace standee::baking
