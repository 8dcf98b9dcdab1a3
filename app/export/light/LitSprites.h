#pragma once

#include "app/export/light/SpriteCopy.h"
#include "app/export/light/TexelBudget.h"

namespace standee::baking {

/// Gives each lit sprite a tint, or a relit copy of its image where a tint would be visibly wrong.
class LitSprites {
public:
    /// Measures the light on each, and claims the copies.
    LitSprites(StillLight& light, TexelBudget& budget, OnStep onStep);

    /// Once the budget is settled.
    void relight(RelitScene& relit);

private:
    struct Entry {
        Slot slot = noSlot;
        Color tint;
        TexelBudget::Claim claim = TexelBudget::none;
        /// Set where the light is the same all over it. Such sprites share their copies.
        std::optional<Shade> even;
    };

    Entry measure(Slot slot, int mostSamples);
    void claimCopy(Entry& entry, double gain);
    const Tones& tonesOf(const Picture& picture);

    StillLight& m_light;
    TexelBudget& m_budget;
    OnStep m_onStep;
    std::vector<Entry> m_entries;
    /// By the picture's serial number.
    std::map<uint64_t, Tones> m_tones;
    /// By the asset, the clip, the pictures, and all the numbers that a copy under even light depends on.
    std::map<std::tuple<std::string, std::string, std::vector<uint32_t>, std::vector<double>>, TexelBudget::Claim>
        m_evenClaims;
};

} // namespace standee::baking
