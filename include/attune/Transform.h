// The layer above the solver. A transform seeds attributes; the stage solves
// them with those of the other transforms, lets each attribute's `manifest`
// plan its edits, and then calls each transform's `rewrite` to apply them.
// docs/writing-a-transform.md walks through an example.

#ifndef ATTUNE_TRANSFORM_H
#define ATTUNE_TRANSFORM_H

#include "attune/Attributor.h"
#include "attune/CallGraph.h"
#include "attune/Options.h"

#include "llvm/ADT/FunctionExtras.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/ADT/Twine.h"

#include <initializer_list>

namespace llvm {
class TargetTransformInfo;
} // namespace llvm

namespace attune {

class GpuTarget;
class Rewriter;
class Stage;

/// One kind of rewrite that a transform counts. Define each as a constant.
struct Counter {
  constexpr Counter(const char *Name, const char *Text,
                    uint64_t Changes::*Member = nullptr)
      : Name(Name), Text(Text), Member(Member),
        Statistic("attune", Name, Text) {}

  /// For programs, as in "narrowed_accesses".
  const char *Name;
  /// For people, as in "accesses narrowed".
  const char *Text;
  /// The member of `Report::Rewrites` that also holds this count, or null.
  uint64_t Changes::*Member;
  mutable llvm::TrackingStatistic Statistic;
};

/// One kind of missed optimization that a transform reports.
struct Miss {
  /// Follows the value in a remark, as in "stays a pointer".
  const char *Text;
  /// The heading under which `attune-opt --explain` lists these remarks.
  const char *Heading;
  /// The key of the reason among the remark's arguments, as in saved YAML.
  const char *Key = "Reason";
};

/// An optimization: its attributes, and the rewrite that they plan. An object
/// serves one run of a stage, which calls these methods in this order. Only
/// `seed` must be overridden, and only `rewrite` may change the IR. `prepare`,
/// `split` and `prune` are called only if the stage may clone.
class Transform {
public:
  virtual ~Transform() = default;

  /// Adds the versions that are known to be needed before anything is solved.
  virtual void prepare(VersionEditor & /*Editor*/) {}
  /// Provides contexts and seeds attributes, which the stage then solves. The
  /// attributes of earlier transforms are already solved in \p A. It is called
  /// again, with a new \p A, whenever the versions have changed.
  virtual void seed(Attributor &A) = 0;
  /// Moves callers that disagree to separate versions. It is called again,
  /// after solving anew, until it moves no call or a limit on rounds or work is
  /// reached.
  virtual void split(const Attributor & /*A*/, VersionEditor & /*Editor*/) {}
  /// Merges the clones that turned out to gain nothing.
  virtual void prune(const Attributor & /*A*/, VersionEditor & /*Editor*/) {}
  /// Seeds the attributes that choose edits from what all transforms have
  /// solved. The versions are final. There is no work budget, so these
  /// attributes must take linear time by construction.
  virtual void decide(Attributor & /*A*/) {}
  /// Emits missed remarks. It is called only if remarks are enabled, and not in
  /// a run that `Rewriter::repeat` asked for.
  virtual void explain(const Attributor & /*A*/) {}
  /// Applies what the attributes' `manifest` planned, and cannot fail. The
  /// attributes are destroyed by now, and earlier transforms may have replaced
  /// functions and instructions. Edits planned by `Stage::annotate` avoid the
  /// latter problem, as they run first.
  virtual void rewrite(Rewriter & /*Output*/) {}

  /// For `print<attune>`, which stops after `decide`.
  virtual void print(Attributor & /*A*/, llvm::raw_ostream & /*OS*/) {}
};

/// The transforms of a phase share one stage, and so one `Attributor`.
enum class Phase : uint8_t {
  /// After the inliner, and early enough for LLVM to clean up.
  Early,
  /// Last in the pipeline, and left to the link if one follows. It makes no
  /// clones.
  Late,
  /// Before the inliner, and left to the link if one follows. It makes clones
  /// only where an inliner is known to follow.
  Start,
  /// Just before `Early`, for rewrites that its attributes must find in the IR.
  /// Each transform has a stage of its own, and so finds the earlier ones' too.
  Prelude,
};

/// What Attune needs to know of a transform before it runs. Define it as a
/// constant, and add it to `Options::Transforms`.
struct TransformInfo {
  /// The parameter `no-NAME` turns it off, so no other switch may have this
  /// name.
  const char *Name;
  Phase When;
  /// It may return null, if the transform has nothing to do in this module.
  std::unique_ptr<Transform> (*Create)(Stage &);
  std::initializer_list<const Counter *> Counters;
  /// Set it if the transform's attributes read no other transform's. Between
  /// two calls of `split`, only they are then solved again.
  bool SolvesAlone = false;
};

template <typename T> std::unique_ptr<Transform> makeTransform(Stage &In) {
  return std::make_unique<T>(In);
}

/// One run of the transforms of a phase, as they and their attributes see it.
class Stage {
public:
  /// The stage that runs \p A.
  static Stage &of(const Attributor &A);

  virtual const llvm::Module &module() const = 0;
  virtual const CallGraph &versions() const = 0;
  virtual const Options &options() const = 0;
  /// Builds a new TargetTransformInfo on each call, so keep the result.
  virtual llvm::TargetTransformInfo targetInfo(const llvm::Function &F) = 0;
  /// Null unless the module is for AMDGPU, NVPTX or SPIR-V. The class is not
  /// public.
  virtual const GpuTarget *gpu() const = 0;

  /// Forbids further clones of the function of \p V, until all transforms are
  /// seeded again on changed versions.
  virtual void keepCallersTogether(const Version &V) = 0;
  virtual bool maySplit(const Version &V) const = 0;
  /// Calls \p Job with a fresh, temporary `Attributor`, to try out a plan.
  virtual void trial(llvm::function_ref<void(Attributor &)> Job) = 0;

  /// Plans to call \p Edit on the counterpart of \p Input in the function of
  /// \p In, before any transform's `rewrite`. \p Edit may change attributes,
  /// flags, alignment and metadata, but may not replace or delete anything.
  /// \p In is null for a global variable.
  template <typename T, typename Function>
  void annotate(const Version *In, const T &Input, Function Edit) {
    addAnnotation(In, Input,
                  [Edit](llvm::Value &V) { Edit(llvm::cast<T>(V)); });
  }

  /// Counts a planned rewrite of \p At, and emits the remark \p Name. If \p At
  /// is a function, a parameter or a variable, \p Text follows its name.
  virtual void reportRewrite(const Counter &Kind, const char *Name,
                             const llvm::Value &At,
                             const llvm::Twine &Text) = 0;
  /// Emits a missed remark. The text of \p Why blames \p Culprit.
  virtual void reportMissed(const Miss &What, const llvm::Value &At,
                            const Reason &Why,
                            const llvm::Value *Culprit = nullptr) = 0;
  /// Reports that a part of \p F was too costly to analyze.
  virtual void overBudget(const llvm::Function &F, const llvm::Twine &Text) = 0;

protected:
  ~Stage() = default;

private:
  virtual void
  addAnnotation(const Version *In, const llvm::Value &Input,
                llvm::unique_function<void(llvm::Value &)> Edit) = 0;
};

/// The only source of mutable IR. When transforms get it, each live version has
/// a function of its own, and all calls go to those. Asking for any IR marks
/// the module as changed.
class Rewriter {
public:
  virtual llvm::Function &functionOf(const Version &V) = 0;
  /// The counterpart, in the function of \p In, of an instruction, block or
  /// parameter of the input module.
  template <typename T> T &edit(const Version &In, const T &Input) {
    return llvm::cast<T>(counterpartOf(&In, Input));
  }
  /// The same for a constant, or in a function that has no clones.
  template <typename T> T &edit(const T &Input) {
    return llvm::cast<T>(counterpartOf(nullptr, Input));
  }
  llvm::Use &edit(const Version &In, const llvm::Use &Input) {
    return edit(In, *Input.getUser()).getOperandUse(Input.getOperandNo());
  }
  /// Records that \p New has taken over the body of \p V.
  virtual void replaceFunction(const Version &V, llvm::Function &New) = 0;
  /// Runs the transform \p Name once more after this stage's rewrite, if it is
  /// part of the stage. That run makes no clones.
  virtual void repeat(llvm::StringRef Name) = 0;

protected:
  ~Rewriter() = default;

private:
  virtual llvm::Value &counterpartOf(const Version *In,
                                     const llvm::Value &Input) = 0;
};

/// Asks the debug counter `attune-rewrite`, which serves to bisect a
/// miscompile, whether one more rewrite may be planned. Ask once for each
/// rewrite, in a deterministic order.
bool mayRewrite();

/// The address space that \p Pointer points to: that of its type, or for a
/// generic pointer on a GPU the one that was inferred, if any. Spaces are
/// inferred in the early phase, for the addresses of accesses and their
/// sources.
std::optional<unsigned> solvedSpaceOf(const Attributor &A, const Version &In,
                                      const llvm::Use &Pointer);

} // namespace attune

#endif
