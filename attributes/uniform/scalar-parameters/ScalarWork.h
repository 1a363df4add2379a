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

/// Estimates what the scalar unit takes over if a function moves parameters to
/// scalar registers itself, which costs a vector instruction for each word.
class ScalarWork {
public:
  static constexpr size_t MaxParameters = 64;

  ScalarWork(Body &In, llvm::ArrayRef<const llvm::Argument *> Uniform);

  bool repays(const llvm::Argument &Param) const;
  /// The uses of \p Param that should take its scalar copy. The others would
  /// only have to copy it back.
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
  /// The values and branches that are scalar if these parameters are.
  llvm::DenseMap<const llvm::Value *, ParameterSet> Needs;
  ParameterSet Repaying = 0;
};

} // namespace attune

#endif
