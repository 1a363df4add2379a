#ifndef ATTUNE_UNIFORM_SCALAR_PARAMETERS_SCALARWORK_H
#define ATTUNE_UNIFORM_SCALAR_PARAMETERS_SCALARWORK_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"

#include <cstdint>
#include <optional>

namespace llvm {
class Argument;
class Instruction;
class Use;
class Value;
} // namespace llvm

namespace attune {

class Body;

/// Estimates the work that moves from the VALU to the scalar unit if parameters
/// get a readfirstlane on entry, which costs one VALU instruction per word.
class ScalarWork {
public:
  static constexpr size_t MaxParameters = 64;

  ScalarWork(Body &In, llvm::ArrayRef<const llvm::Argument *> Uniform);

  bool repays(const llvm::Argument &Param) const;
  /// The uses of \p Param that should take its readfirstlane. The others would
  /// only move it back to a VGPR.
  llvm::SmallVector<const llvm::Use *>
  scalarUsesOf(const llvm::Argument &Param) const;

private:
  /// A bit for each of the uniform parameters.
  using ParameterSet = uint64_t;

  std::optional<ParameterSet> needsOf(const llvm::Instruction &I) const;
  bool runsOnScalarUnit(const llvm::Instruction &I) const;
  int savingAt(const llvm::Instruction &I) const;
  bool needsVectorRegister(const llvm::Use &U) const;
  int wordsOf(const llvm::Value &V) const;

  Body &In;
  /// For each value or branch that can be scalar, the parameters that must be.
  llvm::DenseMap<const llvm::Value *, ParameterSet> Needs;
  ParameterSet Repaying = 0;
};

} // namespace attune

#endif
