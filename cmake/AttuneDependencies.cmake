# Finds what building Attune takes: LLVM and fmt.

set(attune_llvm_releases 22 21 23)
include(${CMAKE_CURRENT_LIST_DIR}/AttuneLLVM.cmake)
if(attune_llvm_problem)
  # So that the next run looks again.
  unset(LLVM_DIR CACHE)
  message(FATAL_ERROR "${attune_llvm_problem}")
endif()

if(NOT TARGET fmt::fmt-header-only)
  find_package(fmt REQUIRED)
endif()

# fmt is compiled in, so that users need none. It gets a namespace of its own,
# or the linker could give a user's fmt our functions, which never throw.
add_library(AttuneFmt INTERFACE)
target_link_libraries(AttuneFmt INTERFACE fmt::fmt-header-only)
target_compile_definitions(
  AttuneFmt
  INTERFACE "FMT_BEGIN_NAMESPACE=namespace fmt { inline namespace in_attune {"
            "FMT_END_NAMESPACE=}}")
