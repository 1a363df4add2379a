cmake_minimum_required(VERSION 3.25)
project(Align LANGUAGES CXX)

find_package(Attune 0.1 REQUIRED)

add_executable(align Align.cpp)
target_link_libraries(align PRIVATE Attune::Shared)
