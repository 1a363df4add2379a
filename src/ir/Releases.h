// What differs between the releases of LLVM that Attune builds with. The rest
// of the library does not test the release, except in the table of defects.

#ifndef ATTUNE_IR_RELEASES_H
#define ATTUNE_IR_RELEASES_H

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/LLVMRemarkStreamer.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetMachine.h"

#if LLVM_VERSION_MAJOR >= 22
#include "llvm/Plugins/PassPlugin.h"
#else
#include "llvm/Passes/PassPlugin.h"
#endif

#if LLVM_VERSION_MAJOR >= 23
#include "llvm/TargetParser/AMDGPUTargetParser.h"
#else
#include "llvm/TargetParser/TargetParser.h"
#endif

namespace attune {

/// What the target says of a value's uniformity.
enum class StockUniformity : uint8_t {
  /// Uniform if all its operands are.
  Default,
  AlwaysUniform,
  NeverUniform,
  /// From LLVM 23 on: the target has a rule of its own, by which the value may
  /// be uniform although an operand is not.
  Custom,
};

inline StockUniformity stockUniformityOf(const llvm::Value &V,
                                         const llvm::TargetTransformInfo &TTI) {
#if LLVM_VERSION_MAJOR >= 22
#if LLVM_VERSION_MAJOR >= 23
  auto Said = TTI.getValueUniformity(&V);
#else
  auto Said = TTI.getInstructionUniformity(&V);
#endif
  using Answer = decltype(Said);
  return Said == Answer::Default         ? StockUniformity::Default
         : Said == Answer::AlwaysUniform ? StockUniformity::AlwaysUniform
         : Said == Answer::NeverUniform  ? StockUniformity::NeverUniform
                                         : StockUniformity::Custom;
#else
  // In the order in which UniformityAnalysis asks.
  return TTI.isSourceOfDivergence(&V) ? StockUniformity::NeverUniform
         : TTI.isAlwaysUniform(&V)    ? StockUniformity::AlwaysUniform
                                      : StockUniformity::Default;
#endif
}

/// Whether \p Info, a `UniformityInfo`, calls \p V divergent where it is
/// defined.
bool isDivergentAtDef(const auto &Info, const llvm::Value &V) {
#if LLVM_VERSION_MAJOR >= 23
  return Info.isDivergentAtDef(&V);
#else
  return Info.isDivergent(&V);
#endif
}

bool isDivergentAtUse(const auto &Info, const llvm::Use &U) {
#if LLVM_VERSION_MAJOR >= 23
  return Info.isDivergentAtUse(U);
#else
  return Info.isDivergentUse(U);
#endif
}

// LLVM 23 has a class for each form of `br`.
#if LLVM_VERSION_MAJOR >= 23
using ConditionalBranch = llvm::CondBrInst;
using UnconditionalBranch = llvm::UncondBrInst;
#else
using ConditionalBranch = llvm::BranchInst;
using UnconditionalBranch = llvm::BranchInst;
#endif

inline bool isBranch(const llvm::Value &V) {
  return llvm::isa<ConditionalBranch, UnconditionalBranch>(V);
}

inline bool isBranchOrSwitch(const llvm::Value &V) {
  return isBranch(V) || llvm::isa<llvm::SwitchInst>(V);
}

/// The pointer whose lifetime \p Marker starts or ends. In LLVM 21, a size
/// comes before it.
inline llvm::Value *markedBy(const llvm::CallBase &Marker) {
  return Marker.getArgOperand(Marker.arg_size() - 1);
}

/// Whether \p I starts or ends the lifetime of an alloca that it names. LLVM 21
/// also allows a marker on a cast, a parameter or any other pointer, which we
/// take for an unknown use of that pointer.
inline bool marksVariable(const llvm::Instruction &I) {
  return I.isLifetimeStartOrEnd() &&
         llvm::isa<llvm::AllocaInst, llvm::PoisonValue>(
             markedBy(llvm::cast<llvm::CallBase>(I)));
}

inline llvm::ConstantRange
signedRangeOf(const llvm::Value &V,
              [[maybe_unused]] const llvm::DataLayout &Layout) {
#if LLVM_VERSION_MAJOR >= 23
  return llvm::computeConstantRange(&V, /*ForSigned=*/true, Layout);
#else
  return llvm::computeConstantRange(&V, /*ForSigned=*/true);
#endif
}

/// Finds the \p Overloads that give intrinsic \p ID the type \p Wanted, if any
/// do.
inline bool findOverloads(llvm::Intrinsic::ID ID, llvm::FunctionType *Wanted,
                          llvm::SmallVectorImpl<llvm::Type *> &Overloads) {
#if LLVM_VERSION_MAJOR >= 23
  return llvm::Intrinsic::isSignatureValid(ID, Wanted, Overloads);
#else
  return llvm::Intrinsic::getIntrinsicSignature(ID, Wanted, Overloads);
#endif
}

/// From LLVM 23 on, `IRBuilder::CreateIntrinsic` may fold to a constant
/// instead.
inline llvm::CallInst *
createIntrinsicCall(llvm::IRBuilderBase &Builder, llvm::Intrinsic::ID ID,
                    llvm::ArrayRef<llvm::Type *> Overloads,
                    llvm::ArrayRef<llvm::Value *> Operands) {
#if LLVM_VERSION_MAJOR >= 23
  return Builder.CreateIntrinsicWithoutFolding(ID, Overloads, Operands);
#else
  return Builder.CreateIntrinsic(ID, Overloads, Operands);
#endif
}

inline void createAggregateReturn(llvm::IRBuilderBase &Builder,
                                  llvm::ArrayRef<llvm::Value *> Results) {
#if LLVM_VERSION_MAJOR >= 23
  Builder.CreateAggregateRet(Results);
#else
  Builder.CreateAggregateRet(Results.data(), Results.size());
#endif
}

inline llvm::SmallVector<llvm::DbgVariableRecord *>
debugUsersOf(llvm::Value &V) {
  llvm::SmallVector<llvm::DbgVariableRecord *> Records;
#if LLVM_VERSION_MAJOR >= 22
  llvm::findDbgUsers(&V, Records);
#else
  // The readers turn these into records.
  llvm::SmallVector<llvm::DbgVariableIntrinsic *> Intrinsics;
  llvm::findDbgUsers(Intrinsics, &V, &Records);
#endif
  return Records;
}

/// Writes what is left of the remarks that \p Context streams.
inline void finishRemarks([[maybe_unused]] llvm::LLVMContext &Context) {
#if LLVM_VERSION_MAJOR >= 22
  llvm::finalizeLLVMOptimizationRemarks(Context);
#endif
}

/// \p Triple as `Target::createMCSubtargetInfo` takes it.
inline auto asTripleOperand(const llvm::Triple &Triple) {
#if LLVM_VERSION_MAJOR >= 22
  return Triple;
#else
  return Triple.str();
#endif
}

/// The data layout for \p Triple, which must have a registered back end.
inline std::string defaultLayoutOf(const llvm::Triple &Triple) {
#if LLVM_VERSION_MAJOR >= 22
  return Triple.computeDataLayout();
#else
  std::string Why;
  std::unique_ptr<llvm::TargetMachine> Machine(
      llvm::TargetRegistry::lookupTarget(Triple, Why)
          ->createTargetMachine(Triple, "", "", {}, std::nullopt));
  return Machine ? Machine->createDataLayout().getStringRepresentation() : "";
#endif
}

} // namespace attune

#endif
