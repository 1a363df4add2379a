# Builds attune-fuzz once for each fault in faults.toml. The faulty object comes
# before the library, so the linker never takes the sound one from there.

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS faults.toml)
file(STRINGS faults.toml names REGEX "^\\[.*\\]$")
file(STRINGS faults.toml files REGEX "^file = ")
list(TRANSFORM names REPLACE "^.(.*).$" "\\1")
list(TRANSFORM files REPLACE "^file = .(.*).$" "\\1")

file(READ faults.toml text)
file(READ ${PROJECT_SOURCE_DIR}/src/target/Defects.def defects)

# Only a run of the tests pays for them.
add_custom_target(planted-faults)
add_test(NAME differential.fault.build
         COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target
                 planted-faults --parallel 2)
set_tests_properties(differential.fault.build PROPERTIES FIXTURES_SETUP faults
                                                         RUN_SERIAL ON)

attune_precompile_headers(FaultsPrecompiled)
target_compile_options(FaultsPrecompiled PRIVATE -O0 -w)
set_target_properties(FaultsPrecompiled PROPERTIES EXPORT_COMPILE_COMMANDS OFF
                                                   EXCLUDE_FROM_ALL ON)

foreach(name file IN ZIP_LISTS names files)
  # The programs that show it need that release of LLVM.
  if(text MATCHES "\\[${name}\\]\nsince = ([0-9]+)")
    if(LLVM_VERSION_MAJOR LESS CMAKE_MATCH_1)
      continue()
    endif()
  endif()
  # Turning a guard off is no fault where LLVM is without its defect.
  if(text MATCHES "\\[${name}\\]\n([^\n]+\n)*right = \"{Defect::([A-Za-z]+),")
    if(defects MATCHES "DEFECT\\(${CMAKE_MATCH_2}, [^,]*, ([0-9]+), ([^,]+),")
      if(LLVM_VERSION_MAJOR LESS CMAKE_MATCH_1
         OR LLVM_VERSION_MAJOR GREATER_EQUAL CMAKE_MATCH_2)
        continue()
      endif()
    endif()
  endif()
  add_custom_command(
    OUTPUT ${name}.cpp
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/plant.py ${name}
            ${name}.cpp
    DEPENDS plant.py faults.toml ${PROJECT_SOURCE_DIR}/${file}
    VERBATIM)
  set(target fault-${name})
  add_executable(${target} EXCLUDE_FROM_ALL ${name}.cpp)
  attune_configure_target(${target})
  set_target_properties(
    ${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY . EXPORT_COMPILE_COMMANDS OFF)
  target_precompile_headers(${target} REUSE_FROM FaultsPrecompiled)
  target_compile_options(${target} PRIVATE -O0 -w -fPIC)
  target_include_directories(
    ${target} PRIVATE $<TARGET_PROPERTY:AttuneObjects,INCLUDE_DIRECTORIES>)
  target_link_libraries(${target} PRIVATE FuzzObjects Attune::Attune)
  add_dependencies(planted-faults ${target})

  # Running the output must show the fault: a crash of the pass does not count.
  set(programs --count=1000 --no-back-end)
  set(failure "(output|second-run|follow-up): (trap|the results)")
  if(text MATCHES "\\[${name}\\]\n([^\n]+\n)*hazard = \"([^\n]*)\"")
    set(programs --count=600 --hazards)
    set(failure ${CMAKE_MATCH_2})
    if(NOT failure MATCHES back-end)
      list(APPEND programs --no-back-end)
    endif()
  endif()
  if(text MATCHES "\\[${name}\\]\n([^\n]+\n)*spirv = \"([^\n]*)\"")
    set(programs --count=1000 --spirv --no-back-end)
    set(failure ${CMAKE_MATCH_2})
  endif()
  if(text MATCHES "\\[${name}\\]\n([^\n]+\n)*containing = \"([^\n]*)\"")
    list(APPEND programs --containing=${CMAKE_MATCH_2})
  endif()
  add_test(NAME differential.fault.${name}
           COMMAND ${target} run ${programs} --reduce-seconds=0
                   --failures=${name}.failures)
  set_tests_properties(
    differential.fault.${name}
    PROPERTIES FIXTURES_REQUIRED faults PASS_REGULAR_EXPRESSION
               "FAILED: seed [0-9]+, in step ${failure}")
endforeach()
