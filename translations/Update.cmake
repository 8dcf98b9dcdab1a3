# Adds the code's new strings to the .ts files in FOLDER, and drops those that it no longer has.
# Run it with `cmake -DLUPDATE=PROGRAM -DFOLDER=FOLDER -P`, or build the target `lupdate`.
cmake_policy(VERSION 3.20)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
foreach(module app core render)
    file(GLOB_RECURSE files RELATIVE ${root} ${root}/${module}/*.cpp ${root}/${module}/*.h)
    list(APPEND sources ${files})
endforeach()
list(FILTER sources EXCLUDE REGEX "/(tests|node_modules)/")

# A guessed translation would hide a missing one. Later versions of lupdate no longer have the "number" heuristic.
set(heuristics -disable-heuristic similartext)
execute_process(COMMAND ${LUPDATE} -help OUTPUT_VARIABLE help)
if(help MATCHES "similartext[|]number")
    list(APPEND heuristics -disable-heuristic number)
endif()

function(update file)
    # lupdate finds a class's namespace in some files and not in others. So it is shown no headers, and no namespace.
    file(READ ${file} text)
    string(REPLACE "<name>standee::" "<name>" text "${text}")
    file(WRITE ${file} "${text}")
    execute_process(COMMAND ${LUPDATE} -locations none -no-obsolete ${heuristics} ${ARGN} ${sources} -ts ${file}
                    WORKING_DIRECTORY ${root} ERROR_VARIABLE remarks RESULT_VARIABLE failed)
    file(READ ${file} text)
    string(REPLACE "<name>" "<name>standee::" text "${text}")
    file(WRITE ${file} "${text}")
    if(failed)
        message(FATAL_ERROR "lupdate: ${failed}\n${remarks}")
    endif()
endfunction()

file(GLOB translations ${FOLDER}/*.ts)
foreach(file IN LISTS translations)
    if(file MATCHES "_en\\.ts$")
        # The source strings are English but for their plurals.
        update(${file} -pluralonly)
    else()
        update(${file})
    endif()
endforeach()
