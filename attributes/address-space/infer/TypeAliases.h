#ifndef ATTUNE_ADDRESS_SPACE_INFER_TYPEALIASES_H
#define ATTUNE_ADDRESS_SPACE_INFER_TYPEALIASES_H

#include <memory>

namespace llvm {
class Instruction;
class MDNode;
class TargetLibraryInfo;
} // namespace llvm

namespace attune {

/// LLVM's type-based alias analysis, for accesses in different functions.
class TypeAliases {
public:
  explicit TypeAliases(const llvm::TargetLibraryInfo &Library);
  ~TypeAliases();

  static const llvm::MDNode *tagOf(const llvm::Instruction &Access);

  bool mayAlias(const llvm::MDNode *Tag, const llvm::MDNode *OtherTag);

private:
  struct Analysis;
  std::unique_ptr<Analysis> Oracle;
};

} // namespace attune

#endif
