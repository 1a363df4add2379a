#ifndef ATTUNE_UNIFORM_GROUPING_ADDRESS_H
#define ATTUNE_UNIFORM_GROUPING_ADDRESS_H

#include "uniform/grouping/GroupingPlan.h"

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/IR/Instructions.h"

namespace attune {

class Body;
class Emitter;

/// A run of GEPs (its *links*) in one loop, each but the last with a single
/// use, decomposed into a base and a sum of scaled indices.
class Address {
public:
  /// Whether \p GEP, which has a variable index, ends a run that may have more
  /// than one variable term.
  static bool isRoot(const llvm::GetElementPtrInst &GEP, Body &In);

  Address(const llvm::GetElementPtrInst &Root, Body &In);

  /// A variable index, or an operand of a sum within one.
  struct Term {
    const llvm::Use *Use;
    /// For a splittable sum, the index of its two adjacent operand terms. Else
    /// 0.
    unsigned Addends = 0;
  };
  struct Index {
    unsigned Term;
    llvm::Type *Element;
    /// The position of its GEP in `links()`.
    unsigned Link;
    /// How its addends are extended: `ZExt`, or `SExt`, which a GEP implies.
    unsigned Extension;
  };
  struct Link {
    const llvm::GetElementPtrInst *GEP;
    /// The constant offsets up to its last variable index, and after it.
    llvm::APInt Leading, Trailing;
  };

  /// The innermost first.
  llvm::ArrayRef<Link> links() const { return Links; }
  llvm::ArrayRef<Index> indices() const { return Indices; }
  /// The first is the base.
  llvm::ArrayRef<Term> terms() const { return Terms; }

  /// Whether regrouping could pay if all terms that pass screening are uniform.
  bool mayGain(Body &In) const;

  template <typename Visitor> void forEachTerm(Visitor Visit) const {
    for (auto [Number, T] : llvm::enumerate(Terms))
      Visit(Number, *T.Use);
  }
  size_t size() const { return Terms.size(); }

private:
  void addLink(const llvm::GetElementPtrInst &GEP, Body &In);
  void addIndex(const llvm::Use &Variable, llvm::Type *Element, Body &In);

  llvm::SmallVector<Link, 2> Links;
  llvm::SmallVector<Index, 4> Indices;
  llvm::SmallVector<Term, 8> Terms;
};

/// Plans to add the uniform terms of \p Parts first, if that saves vector work.
/// \p Divergent has a bit for each term. \p IsScalar says whether the back end
/// can itself prove a term uniform.
void regroup(const Address &Parts, const llvm::SmallBitVector &Divergent,
             llvm::function_ref<bool(const llvm::Use &)> IsScalar, Body &In,
             Emitter &Out);

} // namespace attune

#endif
