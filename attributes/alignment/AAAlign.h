// The back end merges adjacent accesses into one wide access only if it knows
// that the first is aligned to the whole width. AAAlign finds the low bits of
// an address from those of its sources.
//
//   %rows = alloca [16 x [8 x float]], align 4           ; 0000, if raised
//   %row = getelementptr [8 x float], ptr %rows, i32 %i  ; 0000
//   call float @dot(ptr %row)
//
//   define internal float @dot(ptr %row) {               ; 0000
//     %second = getelementptr i8, ptr %row, i64 4        ; 0100
//     %fifth = getelementptr i8, ptr %second, i64 12     ; 0000 again
//
// An alloca or global is assumed to have the highest alignment that `Variables`
// allows it. So a state is true only once AAWantedAlignment has raised the
// variables that the pointer derives from, which it does for each access that
// relies on the state.

#ifndef ATTUNE_ALIGNMENT_AAALIGN_H
#define ATTUNE_ALIGNMENT_AAALIGN_H

#include "attune/ValueFlow.h"

#include "llvm/Support/KnownBits.h"

namespace attune {

/// No access on a GPU that we know needs more alignment.
inline constexpr llvm::Align MaxAlignment = llvm::Align::Constant<16>();

/// The bits of an address below `MaxAlignment`. A bit that is known to be both
/// 0 and 1 belongs to an address that no execution computes.
struct LowBits {
  static constexpr unsigned Width = 4;

  static LowBits best();
  static LowBits worst() { return {llvm::KnownBits(Width)}; }
  LowBits join(const LowBits &Other) const {
    return {Known.intersectWith(Other.Known)};
  }
  bool operator==(const LowBits &Other) const { return Known == Other.Known; }
  void print(llvm::raw_ostream &OS) const { Known.print(OS); }

  llvm::Align alignment() const {
    return llvm::Align(1U << Known.countMinTrailingZeros());
  }

  llvm::KnownBits Known;
};

class AAAlign final : public ValueFlow<AAAlign, LowBits> {
public:
  using ValueFlow::ValueFlow;

private:
  void transfer(Attributor &A, const llvm::Value &V) override;
  LowBits through(const LowBits &Source) const override;

  /// What a GEP adds to its source.
  llvm::KnownBits Offset = llvm::KnownBits::makeConstant({LowBits::Width, 0});
  /// The alignment that holds whatever the sources are: what the IR states, or
  /// the limit to which a variable may be raised.
  llvm::Align Promised;
};

} // namespace attune

#endif
