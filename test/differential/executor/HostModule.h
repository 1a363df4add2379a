#ifndef ATTUNE_DIFFERENTIAL_EXECUTOR_HOSTMODULE_H
#define ATTUNE_DIFFERENTIAL_EXECUTOR_HOSTMODULE_H

#include "executor/Device.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

#include <deque>
#include <functional>

namespace attune::fuzz {

/// C++ code that lowered code calls.
using Hook = std::function<Word(Word, Word, Word)>;

/// The host's version of a GPU module: its types, constants and declarations.
///
/// A pointer becomes an integer of the same width, so that layouts stay as they
/// are. A variable becomes an object of the device. A function gains a last
/// parameter, a hash of the calls and loop iterations that led to it.
class HostModule {
public:
  /// Allocates the variables of \p Source and declares its functions.
  HostModule(const llvm::Module &Source, Device &Dev);

  const llvm::DataLayout &layout() const { return Source.getDataLayout(); }
  Device &device() { return Dev; }
  llvm::Module &module() { return Host; }

  llvm::Type *lower(llvm::Type *T);
  llvm::FunctionType *lowerSignature(const llvm::FunctionType &T);
  llvm::Constant *lower(const llvm::Constant &C);
  /// Null for a function without a body.
  llvm::Function *lowerCallee(const llvm::Function &F) const {
    return Functions.lookup(&F);
  }
  Space spaceOf(const llvm::Type &Pointer) const;

  /// The generic address of a variable or function.
  Word addressOf(const llvm::GlobalValue &G) const {
    return Addresses.lookup(&G);
  }
  /// The bytes of an initializer.
  std::vector<uint8_t> bytesOf(const llvm::Constant &C);

  /// The functions with a body, and their host versions in the same order.
  llvm::ArrayRef<const llvm::Function *> definitions() const { return Defined; }
  llvm::GlobalVariable *functionTable() const { return Table; }

  /// Keeps \p H for as long as lowered code may call it.
  const Hook &keep(Hook H) { return Hooks.emplace_back(std::move(H)); }
  /// Reports \p What as beyond the executor and ends the process.
  [[noreturn]] static void unsupported(const llvm::Twine &What);

private:
  llvm::Constant *lowerExpression(const llvm::ConstantExpr &E);

  const llvm::Module &Source;
  Device &Dev;
  llvm::Module Host;
  llvm::DenseMap<const llvm::GlobalValue *, Word> Addresses;
  llvm::DenseMap<const llvm::Function *, llvm::Function *> Functions;
  std::vector<const llvm::Function *> Defined;
  llvm::GlobalVariable *Table = nullptr;
  std::deque<Hook> Hooks;
};

} // namespace attune::fuzz

#endif
