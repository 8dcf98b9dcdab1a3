#pragma once

#include <cstdlib>
#include <filesystem>

#ifdef STANDEE_PROGRAM
namespace standee::runtime {

/// Returns the program's status.
inline int exportBundle(const std::filesystem::path& project, const std::filesystem::path& bundle) {
    setenv("STANDEE", STANDEE_PROGRAM, 1);
    setenv("PROJECT", project.c_str(), 1);
    setenv("BUNDLE", bundle.c_str(), 1);
    return std::system(R"("$STANDEE" export "$PROJECT" --to bundle -o "$BUNDLE")");
}

} // namespace standee::runtime
#endif
