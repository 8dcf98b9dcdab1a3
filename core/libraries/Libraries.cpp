// Compiles stb_image in, so that no program needs it to run.

#include "core/libraries/Stb.h"

#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

namespace standee::stb {

void readSize(const unsigned char* bytes, int length, int& width, int& height) {
    int channels = 0;
    stbi_info_from_memory(bytes, length, &width, &height, &channels);
}

unsigned char* loadRgba(const unsigned char* bytes, int length, int& width, int& height) {
    int channels = 0;
    return stbi_load_from_memory(bytes, length, &width, &height, &channels, 4);
}

void release(void* texels) {
    stbi_image_free(texels);
}

} // namespace standee::stb
