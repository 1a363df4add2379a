# Finds LLVM 22, through llvm-config-22 unless LLVM_DIR is given, and fmt.

if(NOT LLVM_DIR)
  find_program(ATTUNE_LLVM_CONFIG llvm-config-22)
  if(ATTUNE_LLVM_CONFIG)
    execute_process(
      COMMAND ${ATTUNE_LLVM_CONFIG} --cmakedir
      OUTPUT_VARIABLE attune_llvm_hint
      OUTPUT_STRIP_TRAILING_WHITESPACE)
  endif()
endif()

# Asking for a version would silently skip an LLVM_DIR of another release.
find_package(LLVM CONFIG HINTS ${attune_llvm_hint})
if(NOT LLVM_FOUND OR NOT LLVM_VERSION_MAJOR EQUAL 22)
  set(attune_found "none")
  if(LLVM_FOUND)
    set(attune_found "LLVM ${LLVM_PACKAGE_VERSION} in ${LLVM_DIR}")
  endif()
  unset(LLVM_DIR CACHE)
  message(
    FATAL_ERROR
      "Attune needs LLVM 22 and found ${attune_found}. Install llvm-22-dev, "
      "or set LLVM_DIR to the folder that holds its LLVMConfig.cmake.")
endif()

find_package(fmt REQUIRED)
