# Makes, in the folder OUTPUT, the files of the npm package that are not sources: its types, and a package.json that asks
# for no build. Where npm could not fetch tsc the types are left empty, and `standee runtime` says so.
# Run it with `cmake -DOUTPUT=FOLDER -P`.
set(three ${CMAKE_CURRENT_LIST_DIR})
file(READ ${three}/package.json description)
string(REGEX REPLACE " *\"scripts\":[^\n]*\n" "" description "${description}")
file(WRITE ${OUTPUT}/package.json "${description}")

find_program(tsc NAMES tsc.cmd tsc PATHS ${three}/../../../resources/javascript/node_modules/.bin NO_DEFAULT_PATH)
if(tsc)
    execute_process(COMMAND ${tsc} --project ${three}/tsconfig.types.json --noCheck --outDir ${OUTPUT}/types
                    COMMAND_ERROR_IS_FATAL ANY)
    return()
endif()
file(GLOB_RECURSE modules RELATIVE ${three}/src ${three}/src/*.js)
foreach(module IN LISTS modules)
    string(REGEX REPLACE "js$" "d.ts" name ${module})
    file(WRITE ${OUTPUT}/types/${name} "")
endforeach()
