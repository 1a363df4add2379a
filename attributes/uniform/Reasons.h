#ifndef ATTUNE_UNIFORM_REASONS_H
#define ATTUNE_UNIFORM_REASONS_H

#include "attune/Reason.h"

namespace attune {

/// Why lanes may disagree on a value. Each text follows "it depends on".
namespace divergence {

inline constexpr Reason Inherited = {"Inherited", "a divergent input"};
inline constexpr Reason UnknownCaller = {"UnknownCaller",
                                         "{}, which unknown callers may pass,",
                                         reason::UnknownCaller.Advice};
inline constexpr Reason PassedInMemory = {"PassedInMemory",
                                          "the address of a copied parameter"};
inline constexpr Reason MayBeCalledInLoop = {
    "MayBeCalledInLoop", "{}, which changes from call to call of a caller that "
                         "may yet become part of a loop,"};
inline constexpr Reason UnknownCallee = {
    "UnknownCallee", "{}, whose body is not known for sure,",
    reason::UnknownCallee.Advice};
inline constexpr Reason IndirectCall = {"IndirectCall",
                                        "an indirect call or inline assembly"};
inline constexpr Reason LaneIntrinsic = {"LaneIntrinsic", "{}"};
inline constexpr Reason LaneOperation = {"LaneOperation",
                                         "an operation that differs by lane"};
inline constexpr Reason LaneMemory = {"LaneMemory",
                                      "a read of memory that may be private"};
inline constexpr Reason Atomic = {"Atomic", "an atomic or volatile access"};
inline constexpr Reason Undefined = {
    "Undefined", "a value that may be undefined in some lanes"};
inline constexpr Reason IrreducibleLoop = {
    "IrreducibleLoop", "a value in a loop with several entries"};
inline constexpr Reason DivergentJoin = {
    "DivergentJoin", "a phi that lanes reach by different paths"};
inline constexpr Reason DivergentExit = {
    "DivergentExit", "a value from a loop that lanes leave at different times"};
inline constexpr Reason DivergentReturn = {
    "DivergentReturn", "a divergent choice between returns"};
inline constexpr Reason OutOfBudget = {
    "OutOfBudget", "a value that the work budget left unsettled"};

} // namespace divergence

/// Why a parameter stays in VGPRs.
namespace not_scalar {

/// The remark names the source of the divergence instead, if it has one.
inline constexpr Reason Divergent = {"DivergentParameter",
                                     "the work budget ran out"};
inline constexpr Reason NothingToDo = {"NothingToDo",
                                       "it is unused, or inreg already"};
inline constexpr Reason UnfitType = {
    "UnfitForInReg", "its type cannot be moved to scalar registers"};
inline constexpr Reason NoGain = {"NoScalarGain",
                                  "that would save no vector work"};
inline constexpr Reason NoRegisters = {"NoScalarRegisters",
                                       "the scalar registers are taken"};
inline constexpr Reason FirstLaneDoesNotPay = {
    "NoScalarGain", "LLVM miscompiles inreg for this chip, and a "
                    "readfirstlane on entry would cost more than it saves"};

} // namespace not_scalar

} // namespace attune

#endif
