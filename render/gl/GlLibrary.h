#pragma once

namespace standee {

/// The address of a function in the system's OpenGL library, for the current context. Null when there is none.
void* findGlFunction(const char* name);

} // namespace standee
