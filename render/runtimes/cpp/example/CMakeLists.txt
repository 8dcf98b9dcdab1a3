cmake_minimum_required(VERSION 3.22)
project(Walk LANGUAGES CXX)

if(NOT TARGET Standee::runtime)
    find_package(Standee REQUIRED)
endif()
find_package(glfw3 REQUIRED)

add_executable(walk main.cpp)
target_link_libraries(walk PRIVATE Standee::runtime glfw)

add_executable(coins coins/main.cpp)
target_link_libraries(coins PRIVATE Standee::runtime_static glfw)
