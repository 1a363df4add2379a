#include "manifest/RewritePlan.h"

#include "llvm/Support/DebugCounter.h"

using namespace llvm;

DEBUG_COUNTER(RewriteCounter, "attune-rewrite",
              "Controls which rewrites Attune makes");

bool attune::mayRewrite() {
  return DebugCounter::shouldExecute(RewriteCounter);
}
