# The sources are compiled once, for both libraries and the plugin. The objects
# link no LLVM library: a plugin takes LLVM from the program that loads it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS callgraph/*.cpp driver/*.cpp
     ir/*.cpp manifest/*.cpp pipeline/*.cpp target/*.cpp ../attributes/*.cpp)
list(FILTER sources EXCLUDE REGEX "/Plugin(Host)?\\.cpp$")

add_library(AttuneObjects OBJECT ${sources})
attune_configure_target(AttuneObjects)
target_include_directories(
  AttuneObjects PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src
                       ${PROJECT_SOURCE_DIR}/attributes)
target_link_libraries(AttuneObjects PUBLIC AttuneFmt)
set_source_files_properties(
  pipeline/Registration.cpp PROPERTIES COMPILE_DEFINITIONS
                                  ATTUNE_VERSION="${PROJECT_VERSION}")
# Clang warns of what libstdc++ 12's own stable_sort calls.
set_source_files_properties(
  ../attributes/out-argument/cost/Pressure.cpp
  PROPERTIES COMPILE_OPTIONS -Wno-deprecated-declarations)

# Adds libAttune of one kind, which users know as Attune::${public_name}.
function(attune_add_library target kind public_name)
  add_library(${target} ${kind} $<TARGET_OBJECTS:AttuneObjects>)
  add_library(Attune::${public_name} ALIAS ${target})
  attune_configure_target(${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME Attune
                                             EXPORT_NAME ${public_name})
  target_compile_features(${target} PUBLIC cxx_std_17)
  target_include_directories(
    ${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${target} PUBLIC Attune::LLVM)
endfunction()

attune_add_library(Attune STATIC Attune)

# With a static LLVM, a shared library would load a second LLVM into its host.
if(attune_llvm_is_shared)
  attune_add_library(AttuneShared SHARED Shared)
  attune_export_only(AttuneShared library.map)
  # Options and Report may grow with each minor version.
  set_target_properties(
    AttuneShared
    PROPERTIES VERSION ${PROJECT_VERSION}
               SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
endif()

# Under another LLVM, the loader would stop at the first missing symbol, before
# PluginHost.cpp could say why. So references to LLVM are made weak. objcopy
# cannot do that to LTO objects, hence the ignored failure.
add_library(AttunePluginCode STATIC pipeline/Plugin.cpp)
attune_configure_target(AttunePluginCode)
set_target_properties(AttunePluginCode PROPERTIES ARCHIVE_OUTPUT_DIRECTORY .)
target_link_libraries(AttunePluginCode PRIVATE AttuneObjects)
add_custom_command(
  TARGET AttunePluginCode
  POST_BUILD
  COMMAND ${CMAKE_OBJCOPY} --wildcard --weaken-symbol=*4llvm*
          $<TARGET_FILE:AttunePluginCode> || ${CMAKE_COMMAND} -E true
  VERBATIM)

add_library(AttunePlugin MODULE pipeline/PluginHost.cpp)
add_library(Attune::Plugin ALIAS AttunePlugin)
attune_configure_target(AttunePlugin)
attune_export_only(AttunePlugin plugin.map)
# LLVM's precompiled headers would bring a reference to LLVM that is not weak.
set_target_properties(AttunePlugin PROPERTIES PREFIX "" EXPORT_NAME Plugin
                                              DISABLE_PRECOMPILE_HEADERS ON)
target_link_libraries(
  AttunePlugin PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,AttunePluginCode>
                       ${CMAKE_DL_LIBS})

add_subdirectory(tool)
add_executable(Attune::attune-opt ALIAS attune-opt)
