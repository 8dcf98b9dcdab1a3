#pragma once

#include <map>
#include <string>

namespace standee::maps {

/// Names that are given out once each.
class UniqueNames {
public:
    /// `wanted`, with a number after it if that is taken.
    std::string take(const std::string& wanted) {
        std::string name = wanted;
        while (!m_numbers.emplace(name, 1).second)
            name = wanted + ' ' + std::to_string(++m_numbers[wanted]);
        return name;
    }

private:
    /// For each name that is taken, the last number that was put after it.
    std::map<std::string, int> m_numbers;
};

} // namespace standee::maps
