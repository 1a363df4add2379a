#ifndef ATTUNE_ADDRESS_SPACE_REWRITE_FALSIFIEDATTRIBUTES_H
#define ATTUNE_ADDRESS_SPACE_REWRITE_FALSIFIEDATTRIBUTES_H

#include "target/GpuTarget.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {
class AddrSpaceCastInst;
} // namespace llvm

namespace attune {

/// At link time the target may already have promised that a function and its
/// callees never cast to the generic space. This takes such promises back.
class FalsifiedAttributes {
public:
  explicit FalsifiedAttributes(const GpuTarget *Target) : Target(Target) {}

  void noteCastToGeneric(llvm::AddrSpaceCastInst &Cast);

  /// Call once all calls are final.
  void drop();

private:
  const GpuTarget *Target;
  llvm::MapVector<llvm::StringRef, llvm::SmallVector<llvm::Function *>>
      Offenders;
};

} // namespace attune

#endif
