// A literal operand may pick one of several pointers:
//
//   define internal ptr @arena(ptr %team, i32 %level) {
//     %at = getelementptr ptr, ptr %team, i32 %level    ; 0, in this version
//     %p = load ptr, ptr %at

#ifndef ATTUNE_ADDRESS_SPACE_INFER_LITERALS_H
#define ATTUNE_ADDRESS_SPACE_INFER_LITERALS_H

#include "llvm/ADT/DenseMap.h"

namespace llvm {
class Argument;
class ConstantInt;
class Value;
} // namespace llvm

namespace attune {

class Version;

/// The parameter that alone gives \p Pointer's index, if that is a GEP, or its
/// condition, if it is a select. Else null.
const llvm::Argument *parameterThatPicks(const llvm::Value &Pointer);

/// What the callers of each version agree on, in one solver run.
class Literals {
public:
  /// That index or condition, if all callers of \p In pass one literal.
  const llvm::ConstantInt *choiceOf(const Version *In,
                                    const llvm::Value &Pointer);

private:
  llvm::DenseMap<std::pair<const Version *, const llvm::Argument *>,
                 const llvm::ConstantInt *>
      Passed;
};

} // namespace attune

#endif
