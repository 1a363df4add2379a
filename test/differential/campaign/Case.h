#ifndef ATTUNE_DIFFERENTIAL_CAMPAIGN_CASE_H
#define ATTUNE_DIFFERENTIAL_CAMPAIGN_CASE_H

#include "campaign/Check.h"
#include "generator/Dialect.h"

namespace llvm {
class Module;
} // namespace llvm

namespace attune::fuzz {

/// All that follows from a seed: a program, and how Attune is run on it.
struct Case {
  explicit Case(uint64_t Seed);

  /// The program as text. Fails if the generator or stock LLVM crashes.
  llvm::Expected<std::string> program() const;
  bool isHazardWith(llvm::StringRef Text) const;

  uint64_t Seed;
  Dialect Uses;
  /// The stock pipeline that the program goes through first, if any.
  std::string Preparation;
  Trial How;

private:
  void drawHazards(Random &Extras);
  void retargetToSPIRV();
  llvm::Error write(llvm::Module &M) const;

  Random Rng;
};

} // namespace attune::fuzz

#endif
