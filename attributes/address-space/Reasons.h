#ifndef ATTUNE_ADDRESS_SPACE_REASONS_H
#define ATTUNE_ADDRESS_SPACE_REASONS_H

#include "attune/Reason.h"

/// Why a pointer's space is unknown, or why an access stays generic anyway. The
/// call graph's causes are in `attune::reason`. One without advice needs no
/// action, and `attune-opt --explain` leaves it out.
namespace attune::cause {

// Of a pointer.
inline constexpr Reason HostPointer = {
    "HostPointer", "{} gives a pointer from the host, not taken to be global",
    "use a CUDA, AMDGPU or SPIR-V triple, without no-host-pointers-global"};
inline constexpr Reason FromInteger = {
    "FromInteger", "the pointer is made from an integer by {}",
    "keep it a pointer and add offsets to it, or cast the integer to a pointer "
    "of the right space"};
inline constexpr Reason OtherSpace = {
    "OtherSpace", "{} is in a space that Attune does not infer",
    "access it through a pointer of its own space"};
inline constexpr Reason KernelParameterSpace = {
    "KernelParameterSpace", "{} is in the kernel's parameter space",
    "pass its fields by value, or copy the part that is needed to a local "
    "variable"};
inline constexpr Reason UnknownOperation = {
    "UnknownOperation",
    "the pointer comes from {}, which Attune does not follow",
    "if you know the space, cast the pointer to it there"};
inline constexpr Reason PrivateTurnedOff = {
    "PrivateTurnedOff",
    "the pointer comes from {}, and private memory is not inferred in this run",
    "load the plugin into the linker too, or drop no-private"};
inline constexpr Reason OtherLanesStack = {
    "OtherLanesStack",
    "the pointer comes through {}, and on this chip may point to the stack of "
    "another lane",
    "keep the addresses of local variables out of shared and global memory, or "
    "name the chip"};
inline constexpr Reason PrivateNeedsCast = {
    "PrivateNeedsCast",
    "the pointer to private memory comes through {}, and SPIR-V has no safe "
    "cast back to that space",
    "give the pointer the private space there, or pass it as a parameter of a "
    "static function"};

// Of the memory that it was loaded from.
inline constexpr Reason LoadedFromGlobal = {
    "LoadedFromGlobal",
    "the pointer is loaded from global memory by {}, and the launch may have "
    "written a shared or private address there before",
    "keep such addresses out of global memory and away from unknown functions, "
    "or mark the table `__restrict__`"};
inline constexpr Reason LoadedFromUntracked = {
    "LoadedFromUntracked",
    "the pointer is loaded from memory that others may write, reached through "
    "{}",
    "keep it in a local or static variable that is not volatile"};
inline constexpr Reason Escapes = {
    "Escapes",
    "the pointer is loaded from an object whose address escapes through {}",
    "keep the pointer apart from the data that escapes, or link the callee's "
    "definition into this module"};
inline constexpr Reason OverwrittenByData = {
    "OverwrittenByData",
    "the pointer is loaded from bytes that may also hold data from {}",
    "keep pointers apart from unions and from arrays that take variable "
    "indices, or compile with strict aliasing"};
inline constexpr Reason TooManyPaths = {
    "TooManyPaths",
    "the pointer is loaded through {}, which has too many fields or links to "
    "track",
    "if you know the space, cast the pointer to it there"};

// Of an access.
inline constexpr Reason MixedSpaces = {
    "MixedSpaces", "the pointer may be {}",
    "keep each space in its own variable or field; if callers disagree, allow "
    "clones or raise clone-budget"};
inline constexpr Reason PointsNowhere = {
    "PointsNowhere",
    "the pointer is always null or undefined, or its function is never called"};
inline constexpr Reason Volatile = {
    "Volatile",
    "it is volatile, and the target has no such access in its space",
    "use an atomic access, or a pointer of the right space"};
inline constexpr Reason IllegalInSpace = {
    "IllegalInSpace", "the target cannot make it in the pointer's space",
    "do not let constant memory reach a write, or local memory an atomic "
    "update, even in code that never runs"};
inline constexpr Reason UnsafeForIntrinsic = {
    "UnsafeForIntrinsic",
    "its intrinsic has no known form for the pointer's space",
    "use an intrinsic or an atomic that names that space"};
inline constexpr Reason MoveBetweenSpaces = {
    "MoveBetweenSpaces",
    "the other operand of its memmove is generic, and NVPTX would drop a mixed "
    "one",
    "use memcpy if the operands cannot overlap"};
inline constexpr Reason LeftToBackEnd = {
    "LeftToBackEnd",
    "it is to a local variable or a byval parameter, which the back end "
    "narrows"};
inline constexpr Reason NotOptimized = {
    "NotOptimized", "its function must not be optimized",
    "compile with -O1 or more, and without optnone"};

} // namespace attune::cause

#endif
