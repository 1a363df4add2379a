#include "campaign/Case.h"

#include "Toolchain.h"
#include "campaign/Isolation.h"
#include "executor/Outside.h"
#include "generator/Generator.h"

#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"

using namespace llvm;

namespace attune::fuzz {

Case::Case(uint64_t Seed) : Seed(Seed), Rng(Random(Seed).next()) {
  Uses = Dialect::draw(Rng);
  Rng.choose({{10, [] {}},
              {3, [&] { Preparation = "default<O1>"; }},
              {3, [&] { Preparation = "default<O2>"; }},
              {2, [&] { How.Pipeline = "default<O2>"; }},
              {2, [&] { How.Pipeline = "attune,default<O2>"; }}});
  Options &Opts = How.Opts;
  Rng.choose({{14, [] {}},
              {3, [&] { Opts.Clone = false; }},
              {2, [&] { Opts.CloneBudget = Rng.below(120); }},
              {1, [&] { Opts.WorkBudget = Rng.below(300); }}});
  Opts.HostPointersGlobal = Rng.percent(88);
  Uses.HostPassesConstants = !Opts.HostPointersGlobal;
  if (!Preparation.empty() || !How.Pipeline.empty()) {
    // LLVM's own InferAddressSpaces loses the high bits of such a pointer.
    Uses.Skew = false;
    Uses.HostNamesInternals = false;
  }

  // With numbers of their own, these leave the rest of the program as it is.
  Random Extras(~Seed);
  Uses.WaveKernel = Extras.percent(Uses.isAMDGPU() ? 45 : 10);
  if (!Uses.isAMDGPU())
    return;
  Uses.Chip = Extras.percent(25) ? AMDGPUChips[0] : Extras.pick(AMDGPUChips);
  if (Uses.WaveKernel && How.Pipeline.empty())
    How.FollowUp = Extras.oneOf({"", "", "default<O2>", "lto<O3>"});
}

Expected<std::string> Case::program() const {
  const Transcript Run = isolate([&](raw_ostream &Output) -> Error {
    LLVMContext Context;
    Module M("seed " + std::to_string(Seed), Context);
    Random Rest = Rng;
    generate(M, Uses, Rest);
    if (verifyModule(M, &errs()))
      return createStringError("the generator made invalid IR");
    if (!Preparation.empty()) {
      std::unique_ptr<Module> Outside = splitOffOutside(M);
      if (Error E = runPipeline(M, Preparation, nullptr))
        return E;
      if (Error E = rejoin(M, std::move(Outside)))
        return E;
    }
    Output.SetBuffered();
    Output << M;
    Output.flush();
    return Error::success();
  });
  if (!Run.Succeeded)
    return createStringError(Run.Complaints);
  return Run.Output;
}

} // namespace attune::fuzz
