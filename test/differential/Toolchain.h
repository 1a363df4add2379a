#ifndef ATTUNE_DIFFERENTIAL_TOOLCHAIN_H
#define ATTUNE_DIFFERENTIAL_TOOLCHAIN_H

#include "Gpu.h"

#include "llvm/Support/Error.h"

namespace llvm {
class Module;
class TargetMachine;
} // namespace llvm

namespace attune {
struct Options;
} // namespace attune

// What `opt` and `llc` do, without the cost of starting them.
namespace attune::fuzz {

void initializeToolchain();
/// Builds LLVM's lazy tables now, so that no child process has to.
void warmUpToolchain();

llvm::Expected<Gpu> gpuOf(const llvm::Module &M);
/// Empty for the default.
llvm::StringRef chipOf(const llvm::Module &M);
/// For a module that gpuOf() accepts.
llvm::TargetMachine &machineOf(const llvm::Module &M);
/// Sets the triple and the data layout.
void setTarget(llvm::Module &M, Gpu Target);
/// Makes all functions ask for \p Chip, unless that is empty.
void setChip(llvm::Module &M, llvm::StringRef Chip);

/// Runs \p Pipeline, in the syntax of `opt -passes`, on a GPU module. Unless
/// \p Attune is null, it is as if the plugin were loaded with those options.
llvm::Error runPipeline(llvm::Module &M, llvm::StringRef Pipeline,
                        const Options *Attune);

/// Splits masked accesses and operations on vectors into scalar ones.
void scalarize(llvm::Module &M);

/// Runs the back end with the machine verifier, which leaves \p M useless, and
/// returns the assembly, or the binary of SPIR-V. Most of its failures end the
/// process.
llvm::Expected<std::string> generateCode(llvm::Module &M);

} // namespace attune::fuzz

#endif
