#ifndef ATTUNE_DRIVER_VERSIONS_H
#define ATTUNE_DRIVER_VERSIONS_H

#include "driver/FunctionFacts.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"

#include <deque>
#include <memory>
#include <optional>
#include <vector>

namespace llvm {
class Module;
} // namespace llvm

namespace attune {

class Version;

/// One call in one version of its function.
struct CallSite {
  CallSite(const Version *Caller, unsigned Index);

  const Version *Caller;
  /// Into the caller's `FunctionFacts::Calls`.
  unsigned Index;

  const llvm::CallBase &call() const { return *Call; }
  const Version &callee() const;
  bool operator==(const CallSite &) const = default;

private:
  /// Kept here, as a walk over many callers would miss the cache to find it.
  const llvm::CallBase *Call;
};

/// A function as some of its callers use it. All versions of a function share
/// its body until the manifest stage; they differ in who calls them and in the
/// versions that they call. Each function starts with one, the original, which
/// keeps the symbol and any callers that we cannot see.
class Version {
public:
  Version(const FunctionFacts &Facts, unsigned Number, unsigned FunctionNumber)
      : Facts(&Facts), Body(Facts.Body), Number(Number),
        FunctionNumber(FunctionNumber), Original(Number == FunctionNumber) {}

  const FunctionFacts &facts() const { return *Facts; }
  const llvm::Function &function() const { return *Body; }
  /// Dense, and in the order of creation.
  unsigned number() const { return Number; }
  /// That of the original, for tables about functions.
  unsigned functionNumber() const { return FunctionNumber; }
  bool isOriginal() const { return Original; }
  /// Whether it will be in the output.
  bool isLive() const { return Live; }

  /// The direct calls from live versions.
  llvm::ArrayRef<CallSite> callers() const { return Callers; }
  /// Parallel to `FunctionFacts::Calls`.
  llvm::ArrayRef<const Version *> callees() const { return Callees; }
  llvm::ArrayRef<const llvm::Use *> callbacks() const;

  /// Whether anything but `callers` and `callbacks` may call it.
  bool hasUnknownCallers() const;
  /// Whether the body that we see is the one that its callers will run.
  bool isExact() const { return !Original || Facts->Exact; }
  Obstacle againstNewSignature() const;

private:
  friend class VersionGraph;

  const FunctionFacts *Facts;
  const llvm::Function *Body;
  llvm::SmallVector<CallSite, 1> Callers;
  llvm::SmallVector<const Version *, 2> Callees;
  const Version *MergedInto = nullptr;
  unsigned Number;
  unsigned FunctionNumber;
  bool Original;
  bool Root = false;
  bool Live = false;
  bool CalledFromFrozen = false;
};

/// The call graph over versions. It is fixed during a solver run; between runs
/// planners add versions and move calls to them.
class VersionGraph {
public:
  explicit VersionGraph(llvm::Module &M);
  VersionGraph(const VersionGraph &) = delete;
  VersionGraph &operator=(const VersionGraph &) = delete;
  ~VersionGraph();

  /// The versions that will be in the output.
  auto live() const {
    return llvm::make_filter_range(All,
                                   [](const Version &V) { return V.isLive(); });
  }
  size_t size() const { return All.size(); }

  /// All versions of \p F, the original first. None for a declaration.
  llvm::ArrayRef<const Version *> versionsOf(const llvm::Function &F) const;
  /// The same for the function of \p V, without a search.
  llvm::ArrayRef<const Version *> versionsOf(const Version &V) const {
    return ByFunction[V.functionNumber()];
  }
  template <typename FunctionOrVersion>
  auto liveVersionsOf(const FunctionOrVersion &F) const {
    return llvm::make_filter_range(
        versionsOf(F), [](const Version *V) { return V->isLive(); });
  }
  /// The original versions, in the module's order.
  auto originals() const {
    return llvm::make_range(All.begin(),
                            std::next(All.begin(), Functions.size()));
  }

  /// The version that \p Call runs in \p Caller, or null if it has no body.
  const Version *callee(const Version &Caller,
                        const llvm::CallBase &Call) const;

  /// Where \p Call is in the `FunctionFacts::Calls` of \p Caller.
  std::optional<unsigned> indexOf(const Version &Caller,
                                  const llvm::CallBase &Call) const;
  /// What runs if \p F is called by its address, unless we cannot know.
  const Version *exact(const llvm::Function &F) const;

  /// The functions that LLVM knows by name on the module's target.
  const llvm::TargetLibraryInfo &library() const;

  uint64_t inputSize() const { return InputSize; }
  /// The instructions in all live versions.
  uint64_t outputSize() const { return OutputSize; }

  /// A new version that calls what \p Model calls.
  const Version &addCopyOf(const Version &Model);
  void retarget(const CallSite &Site, const Version &Callee);
  /// Moves the callers of \p From to \p Into, a version of the same function.
  void merge(const Version &From, const Version &Into);
  /// Brings liveness and callers up to date after the three above.
  void relink();

private:
  void markLive(Version &Root);

  struct Library;
  std::unique_ptr<const Library> KnownNames;
  std::deque<FunctionFacts> Functions;
  std::deque<Version> All;
  llvm::DenseMap<const llvm::Function *, unsigned> FunctionNumbers;
  std::vector<llvm::SmallVector<const Version *, 1>> ByFunction;
  /// Only for the functions that have too many calls to search.
  llvm::DenseMap<const llvm::CallBase *, unsigned> CallIndices;
  uint64_t InputSize = 0;
  uint64_t OutputSize = 0;
};

} // namespace attune

#endif
