find_package(ZLIB REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY NAMES zstd zstd_static REQUIRED)

standee_sources(sources import/maps import/maps/ldtk import/maps/scene import/maps/tiled)
target_sources(standee_app PRIVATE ${sources})
target_include_directories(standee_app SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
target_link_libraries(standee_app PRIVATE ZLIB::ZLIB ${ZSTD_LIBRARY})
