#ifndef ATTUNE_IR_REMARKS_H
#define ATTUNE_IR_REMARKS_H

#include "llvm/ADT/Twine.h"

#include <optional>
#include <string>

namespace llvm {
class Function;
class Instruction;
class LLVMContext;
class Module;
class Value;
} // namespace llvm

namespace attune {

struct Miss;
struct Reason;

inline constexpr const char *RemarkPass = "attune";

/// Where a missed remark applies, for those who rank remarks.
struct Site {
  /// Demangled.
  llvm::StringRef Function;
  /// Counts the loops of callers too. None if no kernel reaches the place.
  std::optional<unsigned> LoopDepth = 0;
};

/// Whether remarks are enabled, so that it is worth building their text.
bool wantsRemarks(llvm::LLVMContext &Context);

/// As in "`f`", "parameter 2 of `f`" or "the load at file.c:3:7". Null stands
/// for a function's result.
std::string describeValue(const llvm::Value *V);
/// As in "at file.c:3:7" or "in `f`".
std::string placeOf(const llvm::Instruction &I);
/// The function that is or holds \p V, or null.
const llvm::Function *functionOf(const llvm::Value &V);
/// The text of \p Why, with \p Culprit for its `{}`.
std::string textOf(const Reason &Why, const llvm::Twine &Culprit);

/// A remark on an instruction, a parameter, a function or a variable.
void noteMade(const char *Name, const llvm::Value &At, const llvm::Twine &Text);
void noteMissed(const Miss &What, const llvm::Value &At, const Reason &Why,
                const llvm::Value *Culprit, const Site &Where);
/// The same for a local variable of \p Bytes, which is declared at \p At.
void noteMissedVariable(const Miss &What, const llvm::Instruction &At,
                        llvm::StringRef Variable, uint64_t Bytes,
                        const Reason &Why, const Site &Where);
/// A missed remark on a whole function or module.
void noteMissed(const char *Name, const llvm::Function &About,
                const llvm::Twine &Text);
void noteMissed(const char *Name, const llvm::Module &About,
                const llvm::Twine &Text);

} // namespace attune

#endif
