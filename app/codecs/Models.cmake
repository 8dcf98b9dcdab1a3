# The decoders of compressed glTF, and zlib for the header of a compressed .blend file.
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(ZLIB REQUIRED)
target_link_libraries(standee_app PRIVATE draco::draco meshoptimizer::meshoptimizer ZLIB::ZLIB)
