#pragma once

#include <memory>

namespace standee {

/// A value that its copies share until one of them is edited. An unedited one is `T{}` and allocates nothing.
template <class T>
class Shared {
public:
    Shared() = default;
    Shared(T value) : m_value(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const {
        static const T blank{};
        return m_value ? *m_value : blank;
    }
    const T* operator->() const { return &**this; }

    T& edit() {
        if (m_value.use_count() != 1)
            m_value = std::make_shared<T>(**this);
        return *m_value;
    }

    /// Equal for two copies only when they share their value, so caches can go by it while a copy is alive.
    const void* identity() const { return m_value.get(); }

    bool operator==(const Shared& other) const { return m_value == other.m_value || **this == *other; }

private:
    std::shared_ptr<T> m_value;
};

} // namespace standee
