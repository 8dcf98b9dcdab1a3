#pragma once

// What core calls of stb_image. Its copy is private, so it shares no name and no setting with a game's own.

namespace standee::stb {

/// Leaves the two as they are when the bytes are no image.
void readSize(const unsigned char* bytes, int length, int& width, int& height);
/// Null when they cannot be decoded.
unsigned char* loadRgba(const unsigned char* bytes, int length, int& width, int& height);
void release(void* texels);

} // namespace standee::stb
