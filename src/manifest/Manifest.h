#ifndef ATTUNE_MANIFEST_MANIFEST_H
#define ATTUNE_MANIFEST_MANIFEST_H

#include "attune/Transform.h"

namespace attune {

/// The `Rewriter` of one stage. Afterwards the versions, the plans and all
/// solved states refer to IR that may be gone.
class Manifest final : public Rewriter {
public:
  /// Gives each live version a function, moves the calls there, and deletes
  /// the functions that this leaves without callers.
  explicit Manifest(const CallGraph &Versions);

  llvm::Function &functionOf(const Version &V) override {
    Changed = true;
    return *Bodies[V.number()].Owner;
  }
  llvm::Value &counterpartOf(const Version *In,
                             const llvm::Value &Input) override;
  void replaceFunction(const Version &V, llvm::Function &New) override {
    Bodies[V.number()].Owner = &New;
  }
  void repeat(llvm::StringRef Name) override { Repeats.push_back(Name.str()); }

  bool changed() const { return Changed; }
  llvm::ArrayRef<std::string> repeats() const { return Repeats; }

private:
  struct Body {
    llvm::Function *Owner = nullptr;
    /// From input values to cloned ones. Empty if it took the input's body.
    llvm::DenseMap<const llvm::Value *, llvm::Value *> Cloned;
  };

  void createClones(const CallGraph &Versions);

  std::vector<Body> Bodies;
  std::vector<std::string> Repeats;
  bool Changed = false;
};

} // namespace attune

#endif
