find_package(ZLIB REQUIRED)
# libwebp's own CMake package is missing from Debian 12.
find_path(STANDEE_WEBP_HEADERS webp/demux.h REQUIRED)
find_library(STANDEE_WEBP_DEMUX NAMES webpdemux libwebpdemux REQUIRED)
find_library(STANDEE_WEBP NAMES webp libwebp REQUIRED)
target_include_directories(standee_app SYSTEM PRIVATE ${STANDEE_WEBP_HEADERS})
target_link_libraries(standee_app PRIVATE ZLIB::ZLIB ${STANDEE_WEBP_DEMUX} ${STANDEE_WEBP})
