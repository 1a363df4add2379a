cmake_minimum_required(VERSION 3.25)
project(Filterc LANGUAGES CXX)

find_package(Attune 0.1 REQUIRED)

add_executable(filterc Main.cpp Translator.cpp)
# It brings LLVM's headers and library with it.
target_link_libraries(filterc PRIVATE Attune::Attune)
