# Makes the exported page's script, with three.js in it, at OUTPUT. Where npm cannot fetch three.js the file is
# left empty, and the web export says so. Run it with `cmake -DOUTPUT=FILE -P`.
set(page ${CMAKE_CURRENT_LIST_DIR})
cmake_path(SET tools NORMALIZE ${page}/../../../../resources/javascript)
execute_process(COMMAND ${CMAKE_COMMAND} -P ${tools}/InstallPackages.cmake)
set(packages ${tools}/node_modules)
set(ENV{NODE_PATH} ${packages})
find_program(esbuild NAMES esbuild.cmd esbuild PATHS ${packages}/.bin NO_DEFAULT_PATH)
if(NOT esbuild)
    file(WRITE ${OUTPUT} "")
    return()
endif()
file(READ ${packages}/three/LICENSE licence)
execute_process(COMMAND ${esbuild} player.js --bundle --minify --log-level=warning --legal-comments=none
                        --outfile=${OUTPUT} WORKING_DIRECTORY ${page} COMMAND_ERROR_IS_FATAL ANY)
file(APPEND ${OUTPUT} "\n/* This file contains three.js.\n\n${licence}*/\n")
