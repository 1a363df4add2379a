#ifndef ATTUNE_IR_DERIVATION_H
#define ATTUNE_IR_DERIVATION_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/User.h"
#include "llvm/Support/KnownBits.h"

#include <optional>

namespace attune {

bool isPointerMask(const llvm::Value &V);

/// The operands from which \p V derives its address without leaving the object:
/// those of a GEP, `ptrmask`, phi or select. None for any other value.
llvm::ArrayRef<llvm::Use> derivedFrom(const llvm::Value &V);

/// The operands of the returns in \p F.
llvm::SmallVector<const llvm::Use *, 2>
returnedValuesOf(const llvm::Function &F);

/// Walks the transitive uses of \p Pointer. \p Visit gets each use with the
/// state of the used value, such as its offset. To continue with the uses of
/// the user, it returns the user's state.
template <typename State, typename Visitor>
void walkUses(const llvm::Value &Pointer, const State &Start, Visitor Visit) {
  llvm::SmallVector<std::pair<const llvm::Value *, State>> Work = {
      {&Pointer, Start}};
  while (!Work.empty()) {
    auto [Base, OfBase] = Work.pop_back_val();
    for (const llvm::Use &U : Base->uses())
      if (std::optional<State> OfUser = Visit(U, OfBase))
        Work.emplace_back(U.getUser(), *OfUser);
  }
}

/// The same without a state: \p Visit returns whether to go on.
template <typename Visitor>
void walkUses(const llvm::Value &Pointer, Visitor Visit) {
  walkUses(Pointer, true, [&](const llvm::Use &U, bool /*State*/) {
    return Visit(U) ? std::optional(true) : std::nullopt;
  });
}

/// LLVM's `computeKnownBits`, at a cost that does not grow with the number of a
/// phi's operands.
llvm::KnownBits knownBitsOf(const llvm::Value &V,
                            const llvm::DataLayout &Layout);

/// Likewise `isGuaranteedNotToBeUndefOrPoison`, or with \p MayBePoison
/// `isGuaranteedNotToBeUndef`.
bool isWellDefined(const llvm::Value &V, bool MayBePoison = false);

/// `Value::stripInBoundsOffsets`, which takes each step only once. It must not
/// outlive a change to the pointers that it has seen.
class InBoundsBases {
public:
  const llvm::Value &of(const llvm::Value &Pointer);

private:
  llvm::DenseMap<const llvm::Value *, const llvm::Value *> Known;
};

} // namespace attune

#endif
