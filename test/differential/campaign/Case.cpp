#include "campaign/Case.h"

#include "Toolchain.h"
#include "campaign/Isolation.h"
#include "executor/Outside.h"
#include "generator/Generator.h"
#include "generator/Renumbering.h"
#include "generator/hazards/Hazards.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/SourceMgr.h"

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

  // With numbers of their own, these leave the rest of the program as it is.
  Random Extras(~Seed);
  Uses.WaveKernel = Extras.percent(Uses.isAMDGPU() ? 45 : 10);
  if (Uses.isAMDGPU())
    Uses.Chip = Extras.percent(25) ? AMDGPUChips[0] : Extras.pick(AMDGPUChips);
  if (How.Pipeline.empty() && Uses.isAMDGPU() && Uses.WaveKernel)
    How.FollowUp = Extras.oneOf({"", "", "default<O2>", "lto<O3>"});
  else if (Extras.percent(15))
    How.FollowUp = Extras.oneOf({"default<O2>", "lto<O3>"});
  if (Extras.percent(20))
    drawHazards(Extras);
  else if (Extras.percent(12))
    retargetToSPIRV();

  if (!Preparation.empty() || !How.Pipeline.empty() || !How.FollowUp.empty()) {
    // LLVM's own InferAddressSpaces loses the high bits of such a pointer.
    Uses.Skew = false;
    Uses.HostNamesInternals = false;
  }
}

void Case::drawHazards(Random &Extras) {
  Uses.Hazards = true;
  Uses.Target = Extras.percent(70) ? Gpu::AMDGPU : Gpu::NVPTX;
  // LLVM 21 knows that chip's name, but compiles for a stack of each lane's
  // own.
  constexpr bool KnowsSharedStacks = LLVM_VERSION_MAJOR >= 22;
  Uses.Chip = !Uses.isAMDGPU() ? ""
              : KnowsSharedStacks && Extras.percent(12)
                  ? ChipWithSharedStacks
                  : Extras.pick(AMDGPUChips);
  // It would inline across the files.
  Preparation.clear();
  How.Opts = {};
  How.Pipeline = Extras.oneOf({"", "default<O3>", "default<O3>", "default<O3>",
                               "", "lto-pre-link<O3>"});
  How.FollowUp =
      Extras.oneOf({"", "default<O2>", "default<O2>", "lto<O3>", "lto<O3>"});
  How.JoinsFollowUp = !How.FollowUp.empty() && Extras.percent(25);
}

void Case::retargetToSPIRV() {
  Uses.Target = Gpu::SPIRV;
  Uses.Chip = "";
  // It has no pointers to functions, and no intrinsics for spaces or waves.
  Uses.Callbacks = Uses.IndirectCalls = Uses.Guards = Uses.WaveKernel = false;
  // Nor vectors of pointers, without an extension.
  Uses.Vectors = false;
}

bool Case::isHazardWith(StringRef Text) const {
  Random Rest = Rng;
  return Uses.Hazards && StringRef(generateHazards(Uses, Rest)).contains(Text);
}

Error Case::write(Module &M) const {
  Random Rest = Rng;
  if (Uses.isSPIRV()) {
    Module Draft(M.getName(), M.getContext());
    generate(Draft, Uses, Rest);
    return renumberForSPIRV(Draft, M);
  }
  if (!Uses.Hazards) {
    generate(M, Uses, Rest);
    return Error::success();
  }
  setTarget(M, Uses.Target);
  const std::string Text = generateHazards(Uses, Rest);
  SMDiagnostic Problem;
  if (parseAssemblyInto(MemoryBufferRef(Text, ""), &M, nullptr, Problem))
    return createStringError(Problem.getMessage() +
                             " in: " + Problem.getLineContents());
  setChip(M, Uses.Chip);
  return Error::success();
}

Expected<std::string> Case::program() const {
  const Transcript Run = isolate([&](raw_ostream &Output) -> Error {
    LLVMContext Context;
    Module M("seed " + std::to_string(Seed), Context);
    if (Error E = write(M))
      return E;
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
  if (!Run.succeeded())
    return createStringError(Run.Complaints);
  return Run.Output;
}

} // namespace attune::fuzz
