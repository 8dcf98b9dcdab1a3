#include "core/base/FileSource.h"

#include <utility>

namespace standee {
namespace {

thread_local const FileSource::Reader* currentReader = nullptr;

} // namespace

FileSource::FileSource(Reader read) : m_read(std::move(read)), m_outer(std::exchange(currentReader, &m_read)) {}

FileSource::~FileSource() {
    currentReader = m_outer;
}

const FileSource::Reader* FileSource::current() {
    return currentReader;
}

} // namespace standee
