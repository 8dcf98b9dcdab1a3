#include "render/gl/TableTexture.h"

#include <algorithm>
#include <bit>

namespace standee {

void TableTexture::reserve(size_t bytes) {
    if (bytes <= m_capacity)
        return;
    // The spare room lets a game add sprites without a copy for each.
    const size_t capacity = bytes + std::max<size_t>(bytes / 16, 4096) / 64 * 64;
    auto larger = std::make_unique<GlObject>(GlKind::Buffer);
    glBindBuffer(GL_COPY_WRITE_BUFFER, *larger);
    glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(capacity), nullptr, GL_DYNAMIC_DRAW);
    if (m_capacity > 0) {
        glBindBuffer(GL_ARRAY_BUFFER, *m_buffer);
        glCopyBufferSubData(GL_ARRAY_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, static_cast<GLsizeiptr>(m_capacity));
    }
    m_buffer = std::move(larger);
    m_capacity = capacity;
}

void TableTexture::writeBytes(size_t offset, std::span<const std::byte> bytes) {
    reserve(offset + bytes.size());
    glBindBuffer(GL_COPY_WRITE_BUFFER, *m_buffer);
    // Drivers queue a small write with their commands. A larger one goes through a buffer of its own, so that it never
    // waits for the draws that read the table. Mesa 22.3's NOOP driver also crashes on it otherwise.
    constexpr size_t mostQueuedBytes = 256;
    if (bytes.size() <= mostQueuedBytes) {
        glBufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(offset), std::ssize(bytes), bytes.data());
        return;
    }
    const GlObject staging(GlKind::Buffer);
    glBindBuffer(GL_ARRAY_BUFFER, staging);
    glBufferData(GL_ARRAY_BUFFER, std::ssize(bytes), bytes.data(), GL_STREAM_COPY);
    glCopyBufferSubData(GL_ARRAY_BUFFER, GL_COPY_WRITE_BUFFER, 0, static_cast<GLintptr>(offset), std::ssize(bytes));
}

void TableTexture::stream(std::span<const std::byte> bytes) {
    glBindBuffer(GL_COPY_WRITE_BUFFER, *m_buffer);
    // With the same size each time, a driver can use the memory of an earlier one again.
    m_capacity = std::max(m_capacity, std::bit_ceil(bytes.size()));
    glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(m_capacity), nullptr, GL_STREAM_DRAW);
    glBufferSubData(GL_COPY_WRITE_BUFFER, 0, std::ssize(bytes), bytes.data());
}

void TableTexture::bind(int unit) const {
    glActiveTexture(static_cast<GLenum>(GL_TEXTURE0 + unit));
    glBindTexture(GL_TEXTURE_BUFFER, m_texture);
    glTexBuffer(GL_TEXTURE_BUFFER, m_format, m_capacity == 0 ? 0 : static_cast<GLuint>(*m_buffer));
    glActiveTexture(GL_TEXTURE0);
}

} // namespace standee
