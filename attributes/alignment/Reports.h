#ifndef ATTUNE_ALIGNMENT_REPORTS_H
#define ATTUNE_ALIGNMENT_REPORTS_H

#include "attune/Transform.h"

namespace attune {

inline constexpr Counter AlignedAccesses("aligned_accesses",
                                         "accesses aligned further");
inline constexpr Counter AlignedVariables("aligned_variables",
                                          "variables aligned further");

inline constexpr Miss NotWidened = {"this access cannot be widened",
                                    "Accesses cannot be widened"};

/// Why an address is not known to be aligned. attune/Reason.h has the reasons
/// that concern calls.
namespace unaligned {

inline constexpr Reason Undeclared = {
    "UndeclaredAlignment", "{} promises no more alignment",
    "declare the pointer with __attribute__((align_value(16))), or access it "
    "as a vector such as float4"};
inline constexpr Reason Offset = {
    "UnalignedOffset", "{} may add an offset that is no multiple of the width",
    "pad rows and structs to a multiple of 16 bytes"};
inline constexpr Reason FixedVariable = {
    "FixedAlignment", "the alignment of {} is not Attune's to raise",
    "declare the variable with alignas(16)"};
inline constexpr Reason StackGrowth = {
    "StackGrowth", "aligning {} would add too much padding to the stack",
    "make its size a multiple of 16 bytes, or declare it with alignas(16)"};
inline constexpr Reason SharedGrowth = {
    "SharedGrowth", "padding before {} might not fit in shared memory",
    "declare it with alignas(16)"};

} // namespace unaligned

} // namespace attune

#endif
