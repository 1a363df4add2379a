# attune-bench forks, and reads its memory from /proc.
find_package(benchmark CONFIG QUIET)
if(NOT benchmark_FOUND OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  message(STATUS "attune-bench needs Linux and libbenchmark-dev: not built")
  return()
endif()

# It reads, counts and targets modules as attune-opt does.
set(tool ${PROJECT_SOURCE_DIR}/src/tool)
file(GLOB sources CONFIGURE_DEPENDS harness/*.cpp)
add_executable(attune-bench ${sources} ${tool}/Input.cpp ${tool}/Output.cpp
                            ${tool}/Summary.cpp ${tool}/Target.cpp)
attune_configure_target(attune-bench)
target_include_directories(attune-bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(attune-bench PRIVATE Attune::Attune benchmark::benchmark
                                           fmt::fmt)
