#include "render/gl/Gl.h"

#include "render/gl/GlLibrary.h"

#include <mutex>

namespace standee {

// NOLINTBEGIN(readability-identifier-naming, bugprone-macro-parentheses)
#define STANDEE_GL_DEFINE(Returned, name, parameters) Returned(STANDEE_GL_CALL* name) parameters = nullptr;
STANDEE_GL_FUNCTIONS(STANDEE_GL_DEFINE)
#define STANDEE_GL_FIND(Returned, name, parameters) name = reinterpret_cast<decltype(name)>(findGlFunction(#name));
// NOLINTEND(readability-identifier-naming, bugprone-macro-parentheses)

bool loadGl() {
    static std::mutex mutex;
    static bool isLoaded = false;
    const std::scoped_lock lock(mutex);
    // Windows gives no function without a context, so a failure is not final.
    if (!isLoaded) {
        STANDEE_GL_FUNCTIONS(STANDEE_GL_FIND)
    }
    const bool isUsable = glVersion() >= 33;
    isLoaded = isLoaded || isUsable;
    return isUsable;
}

int glVersion() {
    const auto* found = glGetString ? reinterpret_cast<const char*>(glGetString(GL_VERSION)) : nullptr;
    // That of OpenGL ES starts with its name, and counts as none.
    const std::string_view text = found ? found : "";
    return text.size() >= 3 && text[1] == '.' ? (text[0] - '0') * 10 + (text[2] - '0') : 0;
}

bool hasGlExtension(std::string_view name) {
    GLint count = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLint index = 0; index < count; ++index)
        if (name == reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, static_cast<GLuint>(index))))
            return true;
    return false;
}

} // namespace standee
