# Defines `library`_tested, for the library's own tests to link. With STANDEE_SANITIZE it is a second copy, built with
# AddressSanitizer and UndefinedBehaviorSanitizer, and otherwise the library itself. The tests are built once either way.
function(standee_tested_library library)
    if(NOT STANDEE_SANITIZE)
        add_library(${library}_tested ALIAS ${library})
        return()
    endif()
    get_target_property(sources ${library} SOURCES)
    get_target_property(links ${library} LINK_LIBRARIES)
    list(TRANSFORM links REPLACE "^standee_(core|render)$" "\\0_tested")
    add_library(${library}_tested STATIC ${sources})
    standee_unite_folders(${library}_tested)
    target_include_directories(${library}_tested PUBLIC $<TARGET_PROPERTY:${library},INCLUDE_DIRECTORIES>)
    target_link_libraries(${library}_tested PUBLIC ${links})
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    # Warnings are left to the plain copy: the instrumentation makes false ones.
    target_compile_options(${library}_tested PUBLIC ${sanitizers} PRIVATE -Og -g1 -w)
    # Where the kernel places programs very freely, one can land in AddressSanitizer's own memory.
    target_link_options(${library}_tested PUBLIC ${sanitizers} -no-pie)
    target_precompile_headers(${library}_tested PRIVATE <algorithm> <filesystem> <functional> <glm/glm.hpp> <map>
                              <memory> <optional> <unordered_map> <variant>)
endfunction()
