cmake_minimum_required(VERSION 3.20)
project(Torch CXX)

find_package(Standee REQUIRED)
add_executable(torch main.cpp)
target_link_libraries(torch PRIVATE Standee::runtime)
target_sources(torch PRIVATE nodes.cpp)
