if(NOT attune_llvm_is_shared)
  message(FATAL_ERROR "Attune's tests need an LLVM that is a shared library. "
                      "Set ATTUNE_BUILD_TESTS to OFF.")
endif()

find_package(GTest CONFIG REQUIRED)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

if(ATTUNE_SANITIZE)
  # LLVM's allocators poison memory in headers, which we instrument, and hand it
  # out again in its library, which we do not.
  set(asan_options allow_user_poisoning=0)
  set(environment ${CMAKE_CURRENT_BINARY_DIR}/SanitizerEnvironment.cmake)
  file(WRITE ${environment} "set(ENV{ASAN_OPTIONS} ${asan_options})\n")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${environment})

  # LLVM's programs lack the runtime that an instrumented plugin needs.
  set(asan_library libasan.so)
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    set(asan_library libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so)
  endif()
  execute_process(
    COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${asan_library}
    OUTPUT_VARIABLE asan_runtime
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endif()

# Unit tests link the library's objects, and so see its internal headers.
file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
if(unit_sources)
  add_executable(attune-unit-tests ${unit_sources})
  attune_configure_target(attune-unit-tests)
  target_link_libraries(attune-unit-tests PRIVATE AttuneObjects LLVM
                                                  GTest::gmock_main)
  gtest_discover_tests(attune-unit-tests DISCOVERY_MODE PRE_TEST)
endif()

add_executable(attune-c-tests unit/CApiTest.c)
attune_configure_target(attune-c-tests)
# The sanitizers' runtime for the library's C++ comes with that driver.
set_target_properties(
  attune-c-tests PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX
                            DISABLE_PRECOMPILE_HEADERS ON)
target_link_libraries(attune-c-tests PRIVATE Attune::Shared)
add_test(NAME CApi COMMAND attune-c-tests)

find_program(
  ATTUNE_LIT
  NAMES lit llvm-lit
  HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)
configure_file(lit/lit.site.cfg.py.in lit/lit.site.cfg.py @ONLY)
add_test(NAME lit COMMAND ${ATTUNE_LIT} --succinct --verbose
                          ${CMAKE_CURRENT_BINARY_DIR}/lit)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/differential/CMakeLists.txt)
  add_subdirectory(differential)
endif()

# What the lit tests run and install.
add_custom_target(lit-programs)
foreach(target AttunePlugin AttuneShared attune-opt attune-bench attune-fuzz)
  if(TARGET ${target})
    add_dependencies(lit-programs ${target})
  endif()
endforeach()
