# attune-opt is a client like any other: it sees only the public headers, and
# the differences between LLVM's releases.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(attune-opt ${sources})
attune_configure_target(attune-opt)
target_link_libraries(attune-opt PRIVATE Attune::Attune AttuneFmt)
