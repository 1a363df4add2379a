#ifndef FILTERC_TRANSLATOR_H
#define FILTERC_TRANSLATOR_H

#include "llvm/IR/Module.h"
#include "llvm/Support/Error.h"

/// Adds the kernel `run(float *in, float *out)` of \p Source to \p M, which has
/// its triple and data layout already. Launch it with blocks of 256 threads.
///
///     program = { NAME "=" sum } "run" NAME { NAME }
///     sum     = product { ("+" | "-") product }
///     product = factor { ("*" | "/") factor }
///     factor  = NUMBER | "x" "[" INTEGER "]" | "-" factor | "(" sum ")"
llvm::Error translate(llvm::StringRef Source, llvm::Module &M);

#endif
