// LLVM's passes, set up as opt would.

#ifndef ATTUNE_BENCH_PIPELINE_H
#define ATTUNE_BENCH_PIPELINE_H

#include "attune/Options.h"

#include "llvm/ADT/ArrayRef.h"

#include <memory>

namespace llvm {
class Module;
class TargetMachine;
} // namespace llvm

namespace attune::bench {

class Pipeline {
public:
  Pipeline(llvm::Module &M, llvm::TargetMachine &Machine);
  ~Pipeline();

  /// Puts Attune into the default pipelines.
  void includeAttune(const Options &Opts);
  /// \p Text is as for `opt -passes`, and may name the passes of \p Plugins.
  llvm::Error parse(llvm::StringRef Text, llvm::ArrayRef<std::string> Plugins);
  void run();

  /// The processor time that Attune took of that.
  double secondsInAttune() const { return SecondsInAttune; }

private:
  struct Managers;

  llvm::Module &M;
  std::unique_ptr<Managers> Own;
  double SecondsInAttune = 0;
};

} // namespace attune::bench

#endif
