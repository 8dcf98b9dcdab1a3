#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace standee::baking {

/// Shares out the texels of a level's relit pictures. All claims are made first, and those win that put the most right
/// for each texel.
class TexelBudget {
public:
    using Claim = size_t;

    /// `gain` is the mean deviation of what is drawn without the picture, times its area in the world.
    Claim claim(double texels, double gain) {
        m_requests.push_back({texels, 0});
        addGain(m_requests.size() - 1, gain);
        return m_requests.size() - 1;
    }
    /// For one more user of the same picture.
    void addGain(Claim claim, double gain) { m_requests[claim].gain += gain > 0 ? gain : 0; }

    /// Returns how many claims were refused.
    size_t settle(double texels) {
        std::vector<Claim> claims(m_requests.size());
        std::iota(claims.begin(), claims.end(), 0);
        std::ranges::stable_sort(claims, std::greater(),
                                 [this](Claim claim) { return m_requests[claim].gain / m_requests[claim].texels; });
        for (const Claim claim : claims)
            if (Request& request = m_requests[claim]; request.texels <= texels) {
                request.isGranted = true;
                texels -= request.texels;
            }
        return static_cast<size_t>(std::ranges::count(m_requests, false, &Request::isGranted));
    }
    bool grants(Claim claim) const { return claim != none && m_requests[claim].isGranted; }

    static constexpr Claim none = ~Claim{0};

private:
    struct Request {
        double texels = 0, gain = 0;
        bool isGranted = false;
    };
    std::vector<Request> m_requests;
};

} // namespace standee::baking
