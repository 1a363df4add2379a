# Gives one of our targets the project's language, warnings and output folders.
# Nothing here is global, so a parent project keeps its own flags.
function(attune_configure_target target)
  set_target_properties(
    ${target}
    PROPERTIES CXX_STANDARD 20
               CXX_STANDARD_REQUIRED ON
               CXX_EXTENSIONS OFF
               POSITION_INDEPENDENT_CODE ON
               VISIBILITY_INLINES_HIDDEN ON
               INSTALL_RPATH_USE_LINK_PATH ON
               ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
               LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
               RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  # The linker chooses what we export, whatever a parent project hides.
  set_property(TARGET ${target} PROPERTY CXX_VISIBILITY_PRESET)
  target_include_directories(${target} SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
  target_compile_options(
    ${target}
    PRIVATE -Wall
            -Wextra
            -fno-exceptions
            $<$<CONFIG:Release>:-O2>
            $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>
            $<$<BOOL:${ATTUNE_WERROR}>:-Werror>
            $<$<BOOL:${ATTUNE_ASSERTIONS}>:-UNDEBUG>)
  if(ATTUNE_SANITIZE)
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_options(${target} PRIVATE ${sanitizers} -O1)
    target_link_options(${target} PRIVATE ${sanitizers})
  endif()
  if(ATTUNE_PRECOMPILE AND NOT target MATCHES "Precompiled$|^fault-")
    target_precompile_headers(${target} REUSE_FROM AttunePrecompiled)
    # Programs would get -fPIE, for which the headers were not compiled.
    target_compile_options(${target} PRIVATE -fPIC)
  endif()
endfunction()

# Adds a target whose headers spare clang-tidy, the sanitizers' build and the
# planted faults much parsing. The library's own build does not use them by
# default, since they would hide a missing #include.
function(attune_precompile_headers target)
  set(source ${PROJECT_BINARY_DIR}/Precompiled.cpp)
  file(CONFIGURE OUTPUT ${source} CONTENT "")
  add_library(${target} OBJECT ${source})
  attune_configure_target(${target})
  target_precompile_headers(
    ${target} PRIVATE <llvm/Analysis/TargetTransformInfo.h>
    <llvm/Analysis/ValueTracking.h> <llvm/IR/DiagnosticInfo.h>
    <llvm/IR/IRBuilder.h> <llvm/IR/IntrinsicInst.h> <llvm/IR/Module.h>)
endfunction()

# Lets a shared object export only what a version script in this folder names.
function(attune_export_only target script)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${script})
  target_link_options(${target} PRIVATE "LINKER:--version-script=${script}")
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${script})
endfunction()
