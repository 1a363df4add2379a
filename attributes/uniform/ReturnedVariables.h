// Where a callee always returns the address of one variable, CodeGenPrepare
// puts the call's result in place of later uses of that address. A result is in
// vector registers, so `llc` then rejects it as an `inreg` operand:
//
//   %t = call ptr addrspace(1) @getTable()        ; returns @table
//   call void @use(ptr addrspace(1) inreg @table) ; becomes inreg %t
//
// A `readfirstlane` is no help, since a further pipeline removes it from a
// constant.

#ifndef ATTUNE_UNIFORM_RETURNEDVARIABLES_H
#define ATTUNE_UNIFORM_RETURNEDVARIABLES_H

#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/Argument.h"

namespace attune {

class ReturnedVariables {
public:
  explicit ReturnedVariables(const llvm::Module &M);

  /// Whether \p Param may be given a variable's address that a function may
  /// also return, once constants are propagated. Variables of one address space
  /// are not told apart.
  bool mayBeGivenTo(const llvm::Argument &Param) const {
    return ReturnedTypes.contains(Param.getType()) &&
           Addresses.contains(&Param);
  }

private:
  llvm::DenseSet<const llvm::Type *> ReturnedTypes;
  llvm::DenseSet<const llvm::Value *> Addresses;
};

} // namespace attune

#endif
