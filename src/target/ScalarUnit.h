#ifndef ATTUNE_TARGET_SCALARUNIT_H
#define ATTUNE_TARGET_SCALARUNIT_H

#include <optional>

namespace llvm {
class Type;
class Value;
} // namespace llvm

namespace attune {

/// What the chip of one function can compute once for all lanes.
/// TargetTransformInfo knows none of this.
struct ScalarUnit {
  /// LLVM emits the final machine code, unlike for PTX. If not, only a rewrite
  /// that adds no instruction is known to do no harm.
  bool EmitsMachineCode = false;
  bool HasHalfWords = false;
  bool HasFloats = false;
  bool HasScalarBase = false;
  /// The hardware picks a generic access's space, and checks a private one's
  /// bounds, before it adds the instruction's constant offset.
  bool ChecksPartialAddresses = false;
  /// Callers put `inreg` operands where this function looks for them.
  bool ReceivesInReg = false;

  /// Whether it adds and multiplies values of \p Ty, and combines their bits.
  bool computes(const llvm::Type *Ty) const;
  /// Whether it also finds their minimum and maximum.
  bool compares(const llvm::Type *Ty) const;

  /// Whether an access to \p Space can add a 32-bit offset for each lane to a
  /// scalar base.
  bool takesScalarBaseIn(unsigned Space) const;
  /// Whether an address in \p Space may leave its object before the instruction
  /// adds its constant offset.
  bool toleratesStrayBaseIn(unsigned Space) const;

  /// The number of SGPRs that \p V, a parameter or an instruction, needs. None
  /// if its type cannot go through readfirstlane.
  std::optional<unsigned> wordsOf(const llvm::Value &V) const;
};

/// The SGPRs that `inreg` parameters may take. `llc` fails on a call that
/// forwards more.
inline constexpr unsigned ScalarParameterWords = 14;

} // namespace attune

#endif
