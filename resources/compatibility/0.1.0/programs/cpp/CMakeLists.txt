cmake_minimum_required(VERSION 3.22)
project(Game LANGUAGES CXX)

find_package(Standee 0.1 REQUIRED)
find_package(glfw3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)

add_executable(game main.cpp)
target_link_libraries(game PRIVATE Standee::runtime glfw PkgConfig::epoxy)
