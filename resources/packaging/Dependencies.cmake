# Finds libraries that have no CMake package on every system. None of it needs pkg-config.

# standee_find_library(NAME HEADER file [FOLDERS folder...] [LIBRARY name...])
# Defines the target StandeeDependency::NAME. The header may lie in one of the folders of an include directory. The cache
# variables STANDEE_NAME_INCLUDE_DIR and STANDEE_NAME_LIBRARY point it elsewhere.
function(standee_find_library name)
    cmake_parse_arguments(PARSE_ARGV 1 wanted "" HEADER "FOLDERS;LIBRARY")
    set(target StandeeDependency::${name})
    if(TARGET ${target})
        return()
    endif()
    string(TOUPPER STANDEE_${name} prefix)
    find_path(${prefix}_INCLUDE_DIR ${wanted_HEADER} PATH_SUFFIXES ${wanted_FOLDERS} REQUIRED)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE ${${prefix}_INCLUDE_DIR})
    if(wanted_LIBRARY)
        find_library(${prefix}_LIBRARY NAMES ${wanted_LIBRARY} REQUIRED)
        target_link_libraries(${target} INTERFACE ${${prefix}_LIBRARY})
    endif()
endfunction()
