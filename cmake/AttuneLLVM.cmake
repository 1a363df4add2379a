# Finds LLVM, for Attune's own build and for find_package(Attune). It takes the
# LLVM that the project has found already, or else the one that LLVM_DIR,
# CMAKE_PREFIX_PATH, attune_llvm_hints or an llvm-config-N leads to. That must
# be one of attune_llvm_releases, of which the first is preferred.
#
# Defines the target Attune::LLVM, or says why not in attune_llvm_problem.

# LLVM's package tests for its own dependencies with the C compiler.
if(NOT CMAKE_C_COMPILER_LOADED)
  enable_language(C)
endif()

if(NOT LLVM_VERSION_MAJOR OR NOT TARGET LLVMCore)
  if(NOT LLVM_DIR)
    list(TRANSFORM attune_llvm_releases PREPEND llvm-config- OUTPUT_VARIABLE
                                                             attune_llvm_names)
    find_program(ATTUNE_LLVM_CONFIG NAMES ${attune_llvm_names})
    if(ATTUNE_LLVM_CONFIG)
      execute_process(
        COMMAND ${ATTUNE_LLVM_CONFIG} --cmakedir
        OUTPUT_VARIABLE attune_llvm_folder
        OUTPUT_STRIP_TRAILING_WHITESPACE)
      list(APPEND attune_llvm_hints ${attune_llvm_folder})
    endif()
  endif()
  # Asking for a version would silently skip an LLVM_DIR of another release.
  find_package(LLVM QUIET CONFIG HINTS ${attune_llvm_hints})
endif()

set(attune_llvm_is_shared FALSE)
if(TARGET LLVM AND NOT ATTUNE_STATIC_LLVM)
  set(attune_llvm_is_shared TRUE)
endif()

set(attune_llvm_problem "")
list(FIND attune_llvm_releases "${LLVM_VERSION_MAJOR}" attune_llvm_index)
if(attune_llvm_index EQUAL -1)
  list(GET attune_llvm_releases 0 attune_llvm_preferred)
  list(SORT attune_llvm_releases)
  list(JOIN attune_llvm_releases ", " attune_llvm_names)
  string(REGEX REPLACE ", ([0-9]+)$" " or \\1" attune_llvm_names
                       "${attune_llvm_names}")
  set(attune_llvm_problem "none")
  if(LLVM_VERSION_MAJOR)
    set(attune_llvm_problem "LLVM ${LLVM_PACKAGE_VERSION} in ${LLVM_DIR}")
  endif()
  string(PREPEND attune_llvm_problem
         "Attune needs LLVM ${attune_llvm_names} and found ")
  string(APPEND attune_llvm_problem
         ". Install llvm-${attune_llvm_preferred}-dev, or set LLVM_DIR "
         "to the folder that holds its LLVMConfig.cmake.")
elseif(NOT TARGET Attune::LLVM)
  # Two copies of LLVM cannot share a process, so link it as the project does.
  if(attune_llvm_is_shared)
    set(attune_llvm_libraries LLVM)
  else()
    llvm_map_components_to_libnames(attune_llvm_libraries BitWriter IRReader
                                    Passes ${LLVM_TARGETS_TO_BUILD})
  endif()
  add_library(Attune::LLVM INTERFACE IMPORTED)
  target_include_directories(Attune::LLVM INTERFACE ${LLVM_INCLUDE_DIRS})
  target_link_libraries(Attune::LLVM INTERFACE ${attune_llvm_libraries})
endif()
