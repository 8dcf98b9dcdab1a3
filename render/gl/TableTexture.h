#pragma once

#include "render/gl/GlObjects.h"

#include <memory>
#include <span>

namespace standee {

/// An array on the GPU, which a shader reads as a buffer texture.
class TableTexture {
public:
    explicit TableTexture(GLenum format) : m_format(format) {}

    /// Makes room for at least this many bytes, and keeps what it holds.
    void reserve(size_t bytes);
    /// What it holds is no longer needed, so the next writes need not wait for the draws that read it.
    void discard() { m_capacity = 0; }
    /// Sets the rows from `first` on, and grows to hold them.
    template <class Row>
    void write(size_t first, std::span<const Row> rows) {
        writeBytes(first * sizeof(Row), std::as_bytes(rows));
    }
    /// Replaces all that it holds, without waiting for the draws that read it.
    void stream(std::span<const std::byte> bytes);
    void bind(int unit) const;

private:
    void writeBytes(size_t offset, std::span<const std::byte> bytes);

    GLenum m_format;
    size_t m_capacity = 0;
    std::unique_ptr<GlObject> m_buffer = std::make_unique<GlObject>(GlKind::Buffer);
    GlObject m_texture{GlKind::Texture};
};

} // namespace standee
