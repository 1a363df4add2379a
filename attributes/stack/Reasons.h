#ifndef ATTUNE_STACK_REASONS_H
#define ATTUNE_STACK_REASONS_H

#include "attune/Reason.h"

/// Why a local variable is not kept in registers.
namespace attune::on_stack {

inline constexpr Reason NotOptimized = {
    "StackNotOptimized", "its function must not be optimized",
    "compile with -O1 or more, and without optnone"};
inline constexpr Reason DynamicSize = {
    "StackDynamicSize", "it is allocated at run time", "give it a fixed size"};
inline constexpr Reason UnknownCallee = {
    "StackUnknownCallee", "its address reaches {}, whose body is unknown",
    "link the callee's definition into this module and call it directly, or "
    "pass a copy of the part that it needs"};
inline constexpr Reason VariableIndex = {
    "StackVariableIndex", "it is indexed by a variable {}",
    "unroll the loop or select among constant indices; move an array that "
    "needs the index out of its struct"};
inline constexpr Reason AddressStored = {
    "StackAddressStored", "its address is stored in memory {}",
    "pass the pointer as a parameter, or store the value instead"};
inline constexpr Reason Volatile = {"StackVolatile",
                                    "it has a volatile or atomic access {}",
                                    "use plain accesses for a local variable"};
inline constexpr Reason Merged = {
    "StackMerged", "its address is one of several that a pointer may hold {}",
    "choose between the values instead of their addresses, or unroll the loop "
    "that advances the pointer"};
inline constexpr Reason AddressObserved = {
    "StackAddressObserved", "its address is compared, returned or converted {}",
    "use a flag or an index in place of the address"};
inline constexpr Reason Passed = {
    "StackPassed", "it is passed in memory to {}, which is not inlined",
    "inline the callee, or pass and return only the fields that it uses"};

} // namespace attune::on_stack

#endif
