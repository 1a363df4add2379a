#ifndef ATTUNE_IR_REMARKS_H
#define ATTUNE_IR_REMARKS_H

#include "llvm/ADT/Twine.h"

#include <string>

namespace llvm {
class Function;
class LLVMContext;
class Module;
class Value;
} // namespace llvm

namespace attune {

struct Miss;
struct Reason;

inline constexpr const char *RemarkPass = "attune";

/// Whether remarks are enabled, so that it is worth building their text.
bool wantsRemarks(llvm::LLVMContext &Context);

/// As in "`f`", "parameter 2 of `f`" or "the load at file.c:3:7". Null stands
/// for a function's result.
std::string describeValue(const llvm::Value *V);
/// The text of \p Why, with \p Culprit for its `{}`.
std::string textOf(const Reason &Why, const llvm::Twine &Culprit);

/// A remark on an instruction, a parameter, a function or a variable.
void noteMade(const char *Name, const llvm::Value &At, const llvm::Twine &Text);
void noteMissed(const Miss &What, const llvm::Value &At, const Reason &Why,
                const llvm::Value *Culprit);
/// A missed remark on a whole function or module.
void noteMissed(const char *Name, const llvm::Function &About,
                const llvm::Twine &Text);
void noteMissed(const char *Name, const llvm::Module &About,
                const llvm::Twine &Text);

} // namespace attune

#endif
