#ifndef ATTUNE_PIPELINE_TRANSFORMS_H
#define ATTUNE_PIPELINE_TRANSFORMS_H

#include "attune/Transform.h"

namespace attune {

#define TRANSFORM(Info) extern const TransformInfo Info;
#include "pipeline/Transforms.def"

using TransformList = llvm::SmallVector<const TransformInfo *>;

/// Attune's own and then the user's, whether they are on or off.
inline TransformList allTransforms(const Options &Opts) {
  TransformList All = {
#define TRANSFORM(Info) &(Info),
#include "pipeline/Transforms.def"
  };
  llvm::append_range(All, Opts.Transforms);
  return All;
}

} // namespace attune

#endif
