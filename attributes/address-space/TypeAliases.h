#ifndef ATTUNE_ADDRESS_SPACE_TYPEALIASES_H
#define ATTUNE_ADDRESS_SPACE_TYPEALIASES_H

#include <memory>

namespace llvm {
class Instruction;
class MDNode;
class Module;
} // namespace llvm

namespace attune {

/// LLVM's type-based alias analysis, for accesses in different functions.
class TypeAliases {
public:
  explicit TypeAliases(const llvm::Module &M);
  ~TypeAliases();

  /// Null if \p Access has none.
  static const llvm::MDNode *tagOf(const llvm::Instruction &Access);

  bool mayAlias(const llvm::MDNode *Tag, const llvm::MDNode *OtherTag);

private:
  struct Analysis;
  std::unique_ptr<Analysis> Oracle;
};

} // namespace attune

#endif
