file(GLOB sources CONFIGURE_DEPENDS *.cpp campaign/*.cpp executor/*.cpp
     generator/*.cpp generator/hazards/*.cpp generator/wave/*.cpp)
# It forks as attune-bench does, whether or not that program is built.
set(bench ${PROJECT_SOURCE_DIR}/bench)
add_library(FuzzObjects OBJECT ${sources} ${bench}/harness/ChildProcess.cpp)
attune_configure_target(FuzzObjects)
target_include_directories(
  FuzzObjects PRIVATE . ${bench} ${PROJECT_SOURCE_DIR}/include
                      ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(FuzzObjects PUBLIC LLVM fmt::fmt)
set_source_files_properties(
  campaign/Failure.cpp
  PROPERTIES COMPILE_DEFINITIONS
             LLVM_REDUCE="${LLVM_TOOLS_BINARY_DIR}/llvm-reduce")

# Only the executor runs long enough to repay being optimized.
if(NOT ATTUNE_PRECOMPILE)
  list(FILTER sources EXCLUDE REGEX "/executor/[^/]*$")
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -O0)
endif()

add_executable(attune-fuzz)
attune_configure_target(attune-fuzz)
target_link_libraries(attune-fuzz PRIVATE FuzzObjects Attune::Attune)

# For scripts/fuzz.
set(ATTUNE_LLVM_BIN
    ${LLVM_TOOLS_BINARY_DIR}
    CACHE INTERNAL "")

# Adds a test that finds our programs and LLVM's on its PATH.
function(add_differential_test name)
  add_test(NAME differential.${name} COMMAND ${ARGN})
  set(path PATH=path_list_prepend:${LLVM_TOOLS_BINARY_DIR}
           PATH=path_list_prepend:${PROJECT_BINARY_DIR}/bin)
  set_tests_properties(differential.${name} PROPERTIES ENVIRONMENT_MODIFICATION
                                                       "${path}")
endfunction()

set(rewrites
    AlignedAccess AlignedVariable
    AnnotatedAccess Cloned ConvertedInput ConvertedOutput InRegParameter
    NarrowedAccess NarrowedComparison RegroupedAddress RegroupedChain
    PassedAsOperands PromotedCall RetypedParameter RetypedResult ScalarCopy
    DivergentLoopExit FrameAddressSelect ReplacedPrivateCopy)
list(JOIN rewrites , rewrites)
set(slice --count=500)
if(ATTUNE_SANITIZE)
  # The back end is not instrumented, and the plain build checks the same seeds.
  set(slice --count=150 --no-back-end)
endif()
add_differential_test(generated attune-fuzz run ${slice}
                      --must-fire=${rewrites} --reduce-seconds=0)

set(c ${CMAKE_CURRENT_SOURCE_DIR}/c)
add_differential_test(csmith ${Python3_EXECUTABLE} ${c}/csmith.py --count=16)
# Real files that every build machine has.
add_differential_test(stb ${Python3_EXECUTABLE} ${c}/corpus.py stb
                      ${CMAKE_ROOT}/Templates/Windows/ApplicationIcon.png)
add_differential_test(json ${Python3_EXECUTABLE} ${c}/corpus.py json
                      ${CMAKE_ROOT}/Templates/MSBuild/FlagTables/v142_CL.json)

# They test the oracle, which the sanitizers would only slow down.
if(NOT ATTUNE_SANITIZE)
  add_subdirectory(faults)
endif()
