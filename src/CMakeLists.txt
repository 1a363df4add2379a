# The library's objects link no LLVM library: a plugin takes LLVM from the
# program that loads it.
file(GLOB sources CONFIGURE_DEPENDS driver/*.cpp manifest/*.cpp target/*.cpp
     pipeline/*.cpp ../attributes/*/*.cpp)
list(FILTER sources EXCLUDE REGEX "/Plugin\\.cpp$")

add_library(AttuneObjects OBJECT ${sources})
attune_configure_target(AttuneObjects)
target_include_directories(
  AttuneObjects PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src
                       ${PROJECT_SOURCE_DIR}/attributes)
target_link_libraries(AttuneObjects PUBLIC fmt::fmt)
set_source_files_properties(
  pipeline/Version.cpp PROPERTIES COMPILE_DEFINITIONS
                                  ATTUNE_VERSION="${PROJECT_VERSION}")

add_library(Attune STATIC $<TARGET_OBJECTS:AttuneObjects>)
add_library(Attune::Attune ALIAS Attune)
attune_configure_target(Attune)
target_compile_features(Attune PUBLIC cxx_std_17)
target_include_directories(Attune PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_include_directories(Attune SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
target_link_libraries(
  Attune
  PUBLIC LLVM
  PRIVATE fmt::fmt)

add_library(AttunePlugin MODULE pipeline/Plugin.cpp)
attune_configure_target(AttunePlugin)
set_target_properties(AttunePlugin PROPERTIES PREFIX "")
target_link_libraries(AttunePlugin PRIVATE AttuneObjects)

add_subdirectory(tool)
