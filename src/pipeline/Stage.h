#ifndef ATTUNE_PIPELINE_STAGE_H
#define ATTUNE_PIPELINE_STAGE_H

#include "attune/Transform.h"
#include "target/GpuTarget.h"

namespace attune {

#define TRANSFORM(Info) extern const TransformInfo Info;
#include "pipeline/Transforms.def"

using TransformList = llvm::SmallVector<const TransformInfo *>;

/// The built-in transforms and then the user's, whether they are on or off.
TransformList allTransforms(const Options &Opts);

/// What all stages of one run of the pass share.
struct PassState {
  PassState(llvm::Module &M, const GpuTarget *Target, MakeTargetInfo MakeInfo,
            const Options &Opts);

  llvm::Module &M;
  /// Null unless the module is for AMDGPU, NVPTX or SPIR-V.
  const GpuTarget *Target;
  MakeTargetInfo MakeInfo;
  Options Opts;
  Report Outcome;
};

/// Whether the module is for AMDGPU or NVPTX.
inline bool hasNativeGpu(const Stage &In) {
  return In.gpu() && In.gpu()->isNative();
}

/// `Stage::reportMissed` for one version, which may be dead code while another
/// version of its function runs.
void reportMissedIn(const Attributor &A, const Version &In, const Miss &What,
                    const llvm::Value &At, const Reason &Why,
                    const llvm::Value *Culprit = nullptr);

/// Seeds, solves, plans and rewrites the transforms of a phase that are on.
void runStage(PassState &State, Phase When);

/// Like `runStage`, but prints the solved states instead of rewriting.
void printStage(PassState &State, Phase When, llvm::raw_ostream &OS);

} // namespace attune

#endif
