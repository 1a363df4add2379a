#ifndef ATTUNE_TARGET_SCALARUNIT_H
#define ATTUNE_TARGET_SCALARUNIT_H

#include "llvm/ADT/StringRef.h"

#include <optional>

namespace llvm {
class DataLayout;
class Function;
class IntrinsicInst;
class Module;
class Type;
} // namespace llvm

namespace attune {

/// What the chip of one function can compute once for all lanes.
/// TargetTransformInfo knows none of this.
class ScalarUnit {
public:
  /// \p DefaultChip counts if \p F has no "target-cpu".
  ScalarUnit(const llvm::Function &F, llvm::StringRef DefaultChip);

  static bool existsFor(const llvm::Module &M);

  /// Whether it adds and multiplies values of \p Ty, and combines their bits.
  bool computes(const llvm::Type *Ty) const;
  /// Whether it also finds their minimum and maximum.
  bool compares(const llvm::Type *Ty) const;

  /// Whether the instructions that the back end selects are what runs. Else
  /// only a rewrite that adds no instruction is known to do no harm.
  bool isExposed() const { return IsAMDGPU; }
  /// Whether an access to \p Space can add a 32-bit offset for each lane to a
  /// scalar base.
  bool takesScalarBaseIn(unsigned Space) const;
  /// Whether a partial address in \p Space may lie outside its object.
  bool toleratesStrayBaseIn(unsigned Space) const;

  /// Whether callers put `inreg` operands where this function looks for them.
  /// Where the stack is a buffer, LLVM 22's callers overwrite its descriptor in
  /// s0 to s3 with them, and the callee reads from s16 on.
  bool receivesInReg() const { return HasFlatStack; }
  /// The scalar registers that a \p Ty takes, if we can move it there.
  std::optional<unsigned> wordsOf(llvm::Type *Ty) const;

private:
  const llvm::DataLayout *Layout;
  bool IsAMDGPU;
  bool HasHalfWords = false;
  bool HasFloats = false;
  bool HasScalarBase = false;
  bool HasFlatStack = false;
};

/// Whether \p Call reads a register that a whole block of threads shares, which
/// NVPTX's own analysis does not know.
bool readsBlockWideRegister(const llvm::IntrinsicInst &Call);

/// The 32-bit scalar registers that `inreg` parameters may take. `llc` fails on
/// a call that forwards more.
inline constexpr unsigned ScalarParameterWords = 14;

/// Whether the parameters of \p F can be moved to scalar registers.
bool hasScalarParameters(const llvm::Function &F);

} // namespace attune

#endif
