#include "core/base/Expression.h"

#include "core/base/FromChars.h"

#include <algorithm>
#include <cmath>
#include <string>

namespace standee {
namespace {

/// A mistake gives NaN, which every later step carries along.
class SumReader {
public:
    explicit SumReader(std::string_view text) : m_rest(text) {}

    double whole() {
        const double value = sum();
        skipSpaces();
        return m_rest.empty() ? value : NAN;
    }

private:
    void skipSpaces() { m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \t"), m_rest.size())); }

    bool take(std::string_view sign) {
        skipSpaces();
        const bool found = m_rest.starts_with(sign);
        m_rest.remove_prefix(found ? sign.size() : 0);
        return found;
    }
    bool takeMinus() { return take("-") || take("−"); }

    double sum() {
        for (double value = product();;) {
            if (take("+"))
                value += product();
            else if (takeMinus())
                value -= product();
            else
                return value;
        }
    }

    double product() {
        for (double value = factor();;) {
            if (take("*") || take("×"))
                value *= factor();
            else if (take("/"))
                value /= factor();
            else
                return value;
        }
    }

    double factor() {
        if (takeMinus())
            return -factor();
        if (take("+"))
            return factor();
        if (take("(")) {
            const double value = sum();
            return take(")") ? value : NAN;
        }
        double value = NAN;
        m_rest.remove_prefix(
            static_cast<size_t>(fromChars(m_rest.data(), m_rest.data() + m_rest.size(), value).ptr - m_rest.data()));
        return value;
    }

    std::string_view m_rest;
};

} // namespace

std::optional<double> evaluateExpression(std::string_view text) {
    // It also bounds the depth of the recursion.
    constexpr size_t longest = 1000;
    if (text.size() > longest)
        return std::nullopt;
    std::string withPoints(text);
    std::ranges::replace(withPoints, ',', '.');
    const double value = SumReader(withPoints).whole();
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace standee
