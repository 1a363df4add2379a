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
  /// The instructions that the back end selects are what runs. Else only a
  /// rewrite that adds no instruction is known to do no harm.
  bool EmitsMachineCode = false;
  bool HasHalfWords = false;
  bool HasFloats = false;
  bool HasScalarBase = false;
  /// It picks a generic access's memory, and checks a private one's bounds,
  /// before it adds a constant offset.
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
  /// Whether a partial address in \p Space may lie outside its object.
  bool toleratesStrayBaseIn(unsigned Space) const;

  /// The scalar registers that \p V, a parameter or an instruction, takes if we
  /// can move it there.
  std::optional<unsigned> wordsOf(const llvm::Value &V) const;
};

/// The 32-bit scalar registers that `inreg` parameters may take. `llc` fails on
/// a call that forwards more.
inline constexpr unsigned ScalarParameterWords = 14;

} // namespace attune

#endif
