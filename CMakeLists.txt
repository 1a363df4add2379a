cmake_minimum_required(VERSION 3.25)
project(
  Attune
  VERSION 0.2.0
  DESCRIPTION "An interprocedural optimizer for LLVM"
  LANGUAGES C CXX)

option(ATTUNE_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(ATTUNE_BUILD_BENCH "Build attune-bench, if Google Benchmark is found"
       ${PROJECT_IS_TOP_LEVEL})
option(ATTUNE_ASSERTIONS "Keep assertions on in every build type"
       ${ATTUNE_BUILD_TESTS})
option(ATTUNE_INSTALL "Add the rules that install Attune"
       ${PROJECT_IS_TOP_LEVEL})
option(ATTUNE_STATIC_LLVM "Link LLVM's static libraries, not libLLVM" OFF)
option(ATTUNE_WERROR "Treat compiler warnings as errors" OFF)
option(ATTUNE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(ATTUNE_PRECOMPILE "Precompile LLVM's common headers" OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE
        Release
        CACHE STRING "Build type" FORCE)
  endif()
endif()

include(cmake/AttuneDependencies.cmake)
include(cmake/AttuneTarget.cmake)
if(ATTUNE_PRECOMPILE)
  attune_precompile_headers(AttunePrecompiled)
endif()

add_subdirectory(src)

if(ATTUNE_BUILD_BENCH)
  add_subdirectory(bench)
endif()

if(ATTUNE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()

# Last, since it installs whichever programs there are.
if(ATTUNE_INSTALL)
  include(cmake/AttuneInstall.cmake)
endif()
