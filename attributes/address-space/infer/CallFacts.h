#ifndef ATTUNE_ADDRESS_SPACE_INFER_CALLFACTS_H
#define ATTUNE_ADDRESS_SPACE_INFER_CALLFACTS_H

#include "address-space/infer/Path.h"

#include "llvm/IR/Function.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Intrinsics.h"

namespace attune {

/// Whether \p Call only tells the optimizer something about its operands.
inline bool isAnnotation(const llvm::CallBase &Call) {
  using namespace llvm::Intrinsic;
  return llvm::is_contained({assume, invariant_end, invariant_start,
                             lifetime_end, lifetime_start, objectsize},
                            Call.getIntrinsicID());
}

inline bool isCallTo(const llvm::CallBase &Call, llvm::StringRef Name) {
  const llvm::Function *Callee = Call.getCalledFunction();
  return Callee && Callee->getName() == Name;
}

/// Whether \p Call is to a function of the device's runtime with one of \p
/// Names.
inline bool isRuntimeCall(const llvm::CallBase &Call,
                          llvm::ArrayRef<llvm::StringRef> Names) {
  const llvm::Function *Callee = Call.getCalledFunction();
  return Callee && Callee->isDeclaration() &&
         llvm::is_contained(Names, Callee->getName());
}

/// The device's heap is in global memory.
inline bool allocatesOnHeap(const llvm::CallBase &Call) {
  return isRuntimeCall(Call, {"malloc", "calloc", "aligned_alloc",
                              "__nv_aligned_device_malloc", "__ockl_dm_alloc"});
}

/// Whether \p Call prints or manages the heap, and so leaves no address where
/// the program could load it.
inline bool keepsNoAddress(const llvm::CallBase &Call) {
  return allocatesOnHeap(Call) ||
         isRuntimeCall(Call, {"free", "__ockl_dm_dealloc", "printf", "vprintf",
                              "puts", "fprintf", "rpc_fprintf", "__assertfail",
                              "__assert_fail", "__cxa_pure_virtual"});
}

inline bool hasAllocKind(const llvm::CallBase &Call, llvm::AllocFnKind Kind) {
  llvm::Attribute Declared = Call.getFnAttr(llvm::Attribute::AllocKind);
  return Declared.isValid() && (Declared.getAllocKind() & Kind) == Kind;
}

/// Whether \p Call returns uninitialized memory that nothing else points to.
/// OpenMP moves the local variables that lanes share to such memory.
inline bool allocatesFreshMemory(const llvm::CallBase &Call) {
  return isCallTo(Call, "__kmpc_alloc_shared") ||
         (Call.returnDoesNotAlias() &&
          hasAllocKind(Call, llvm::AllocFnKind::Alloc |
                                 llvm::AllocFnKind::Uninitialized));
}

inline bool releasesMemory(const llvm::CallBase &Call) {
  return isCallTo(Call, "__kmpc_free_shared") ||
         (Call.arg_size() == 1 && hasAllocKind(Call, llvm::AllocFnKind::Free));
}

/// Whether \p Call makes none of the accesses \p Wanted through its operand
/// \p Number, and lets nobody else make them.
inline bool cannotAffectPointee(const llvm::CallBase &Call, unsigned Number,
                                Want Wanted) {
  if (Call.isByValArgument(Number))
    return Wanted == Want::Stores;
  // Some intrinsics return an alias of an operand marked as not captured.
  if (capturesAnyProvenance(Call.getCaptureInfo(Number)) ||
      (Call.getIntrinsicID() && Call.getType()->isPtrOrPtrVectorTy()))
    return false;
  return Wanted == Want::Stores
             ? Call.onlyReadsMemory() || Call.onlyReadsMemory(Number)
             : Call.onlyWritesMemory() || Call.onlyWritesMemory(Number);
}

} // namespace attune

#endif
