#pragma once

#include "render/gl/HeadlessContext.h"
#include "render/gl/Offscreen.h"
#include "render/tests/Staged.h"

namespace standee::test {

inline bool isWithinOne(Color a, Color b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)}) <= 1;
}

MATCHER_P(isAbout, color, "is within 1 of " + color.hex()) {
    return isWithinOne(arg, color);
}

/// Each test runs on both sprite paths.
class Pixels : public testing::TestWithParam<SpritePath> {
protected:
    void SetUp() override {
        auto context = HeadlessContext::create();
        ASSERT_TRUE(context) << context.error().str();
        m_context = std::move(*context);
        auto target = Offscreen::create(GetParam());
        ASSERT_TRUE(target) << target.error().str();
        m_target = std::move(*target);
    }

    Image draw(const Stage& stage, const FramePlan& frame) {
        stats = *m_target->draw(stage, frame);
        return m_target->read();
    }

    Image draw(Staged& staged, const FrameRequest& request = {}) { return draw(staged.stage, staged.frame(request)); }

    Image draw(const std::vector<std::string>& nodes, const std::string& topLevel = {},
               const Staged::Images& images = {}) {
        Staged staged(nodes, topLevel, images);
        return draw(staged);
    }

    /// The pixel just above the origin.
    Color middleOf(const std::vector<std::string>& nodes, const std::string& topLevel = {}) {
        return draw(nodes, topLevel).at(400, 290);
    }

    RenderStats stats;

private:
    std::unique_ptr<HeadlessContext> m_context;
    std::unique_ptr<Offscreen> m_target;
};

inline std::string nameOfPath(const testing::TestParamInfo<SpritePath>& info) {
    return info.param == SpritePath::Gpu ? "Gpu" : "Software";
}
inline const auto bothPaths = testing::Values(SpritePath::Gpu, SpritePath::Software);

/// The share of the pixels that differ by more than `tolerance` of 255.
inline double shareDiffering(const Image& one, const Image& other, int tolerance) {
    size_t count = 0;
    for (size_t index = 0; index < one.texels.size(); ++index) {
        const Color a = one.texels[index], b = other.texels[index];
        count += std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > tolerance ? 1 : 0;
    }
    return static_cast<double>(count) / static_cast<double>(one.texels.size());
}

} // namespace standee::test
