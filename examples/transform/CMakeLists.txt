cmake_minimum_required(VERSION 3.25)
project(Invariant LANGUAGES CXX)

find_package(Attune 0.2 REQUIRED)

add_library(Invariant MODULE Invariant.cpp)
set_target_properties(Invariant PROPERTIES PREFIX "")
target_link_libraries(Invariant PRIVATE Attune::Shared)
