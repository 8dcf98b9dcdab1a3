#pragma once

#include "core/base/Text.h"

#include <memory>
#include <variant>

namespace standee {

/// A value, or the reason why there is none.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : m_state(std::move(value)) {}
    Result(Text error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T& operator*() { return std::get<0>(m_state); }
    const T& operator*() const { return std::get<0>(m_state); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Text& error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Text> m_state;
};

/// The same result, with a value that is cheap to copy.
template <class T>
Result<std::shared_ptr<const T>> shared(Result<T> result) {
    if (!result)
        return result.error();
    return {std::make_shared<const T>(std::move(*result))};
}

struct Done {};
using Status = Result<Done>;

} // namespace standee
