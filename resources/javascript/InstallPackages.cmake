# Installs the npm packages of this folder, unless they are there as the lock file has them. Where that cannot be done
# it warns and goes on, because only the web export and the tests need them. Run it with `cmake -P`.
set(folder ${CMAKE_CURRENT_LIST_DIR})

# Node.js and tsc look for a package in the folders above the file that imports it, so the three.js runtime gets a
# link. Only the tests and the linter need it, so a system that forbids links can still build.
file(CREATE_LINK ../../../resources/javascript/node_modules ${folder}/../../render/runtimes/three/node_modules
     SYMBOLIC RESULT ignored)

file(SHA256 ${folder}/package-lock.json digest)
set(stamp ${folder}/node_modules/.installed-${digest})
if(EXISTS ${stamp})
    return()
endif()

find_program(npm NAMES npm npm.cmd)
if(NOT npm)
    message(WARNING "npm was not found, so this build of Standee cannot export to the web.")
    return()
endif()
execute_process(COMMAND ${npm} ci --include=dev --ignore-scripts --prefer-offline --fetch-retries=0 --fetch-timeout=30000
                WORKING_DIRECTORY ${folder} RESULT_VARIABLE status OUTPUT_VARIABLE log ERROR_VARIABLE log)
if(status EQUAL 0)
    file(TOUCH ${stamp})
else()
    message(WARNING "npm could not fetch three.js, so this build of Standee cannot export to the web.\n${log}")
endif()
