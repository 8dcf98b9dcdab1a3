#pragma once

#include <memory>

namespace standee {

/// An optional value that is kept apart, so that its absence costs two pointers whatever its size. It cannot be edited
/// in place: assign a new one.
template <class T>
class Boxed {
public:
    Boxed() = default;
    Boxed(T value) : m_value(std::make_shared<const T>(std::move(value))) {}

    explicit operator bool() const { return m_value != nullptr; }
    /// Null when there is none.
    const T* get() const { return m_value.get(); }
    const T& operator*() const { return *m_value; }
    const T* operator->() const { return get(); }

    bool operator==(const Boxed& other) const {
        return m_value == other.m_value || (*this && other && **this == *other);
    }

private:
    std::shared_ptr<const T> m_value;
};

} // namespace standee
