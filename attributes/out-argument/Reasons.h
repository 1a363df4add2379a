#ifndef ATTUNE_OUT_ARGUMENT_REASONS_H
#define ATTUNE_OUT_ARGUMENT_REASONS_H

#include "attune/Reason.h"

/// Why a pointer parameter stays a pointer.
namespace attune::refusal {

// What the function does with it.
inline constexpr Reason VariableOffset = {
    "VariableOffset", "it is accessed at offsets that are not constant"};
inline constexpr Reason AddressObserved = {
    "AddressObserved",
    "its address is compared, stored, returned or converted"};
inline constexpr Reason PassedToUnknown = {
    "PassedToUnknown", "it is passed to a function that cannot be changed"};
inline constexpr Reason VolatileOrAtomic = {
    "VolatileOrAtomic", "an access through it is volatile or atomic"};
inline constexpr Reason TooLarge = {"TooLarge",
                                    "its fields are too many or too far apart"};
inline constexpr Reason UntypedCopy = {
    "UntypedCopy", "bytes of unknown type are copied through it"};
inline constexpr Reason MixedTypes = {
    "MixedTypes", "its bytes are accessed as types that no one value can hold"};
inline constexpr Reason NeverAccessed = {"NeverAccessed",
                                         "nothing is accessed through it"};
inline constexpr Reason ReturnsTwice = {
    "ReturnsTwice", "its function calls setjmp or the like"};
inline constexpr Reason CalleeKeepsPointer = {
    "CalleeKeepsPointer",
    "it is passed on to a parameter that stays a pointer"};

// Its function's signature.
inline constexpr Reason SpecialParameter = {
    "SpecialParameter",
    "the calling convention or !callback gives it a meaning"};
inline constexpr Reason FixedSignature = {
    "FixedSignature",
    "its function's signature must stay, and it gets no clone"};
inline constexpr Reason NoRegisters = {
    "NoRegisters", "its fields would take too many registers"};
inline constexpr Reason UnpassableType = {
    "UnpassableType", "the back end may fail on the type of a field"};
inline constexpr Reason CostsOccupancy = {
    "CostsOccupancy",
    "the registers for it and its callers' variables would cost more than the "
    "accesses that they save"};
inline constexpr Reason ResultMustStayVoid = {
    "ResultMustStayVoid", "its function keeps an sret parameter"};

// Its callers.
inline constexpr Reason NoGain = {"NoGain",
                                  "no caller's variable would leave memory"};
inline constexpr Reason MoreTraffic = {
    "MoreTraffic",
    "a caller would have to access memory that the function may not touch"};
inline constexpr Reason MayBeObserved = {
    "MayBeObserved",
    "a store through it may be seen before the function returns"};
inline constexpr Reason IncompatibleCall = {
    "IncompatibleCall", "a call has an operand bundle or a special convention, "
                        "or passes floats or vectors differently"};

} // namespace attune::refusal

#endif
