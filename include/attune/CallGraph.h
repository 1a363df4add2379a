#ifndef ATTUNE_CALLGRAPH_H
#define ATTUNE_CALLGRAPH_H

#include "attune/Position.h"
#include "attune/Reason.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

#include <deque>
#include <memory>
#include <optional>
#include <vector>

namespace llvm {
class CallBase;
class Module;
class TargetLibraryInfo;
} // namespace llvm

namespace attune {

class CallGraph;
struct FunctionFacts;

/// One direct call, in one version of the caller, to a function with a body.
struct CallSite {
  CallSite(const Version *Caller, unsigned Index);

  const llvm::CallBase &call() const { return *Call; }
  const Version &callee() const;
  bool operator==(const CallSite &Other) const {
    return Caller == Other.Caller && Index == Other.Index;
  }

  const Version *Caller;
  /// The index of this call in `Caller->callees()`.
  unsigned Index;

private:
  /// Stored here to spare a walk over many callers a cache miss for each.
  const llvm::CallBase *Call;
};

/// A function as some of its callers use it. All versions of a function share
/// its body until the rewrite; they differ in who calls them and in the
/// versions that they call. Each function starts with one version, the
/// original, which keeps the symbol and any unknown callers. The others are
/// clones.
class Version {
public:
  Version(const CallGraph &Graph, const FunctionFacts &Facts, unsigned Number,
          unsigned FunctionNumber);

  const CallGraph &graph() const { return *Graph; }
  const llvm::Function &function() const { return *Body; }
  /// Dense, and in the order of creation.
  unsigned number() const { return Number; }
  /// The `number()` of the original, to index tables with a row per function.
  unsigned functionNumber() const { return FunctionNumber; }
  bool isOriginal() const { return Number == FunctionNumber; }
  /// Whether it will be in the output.
  bool isLive() const { return Live; }
  /// Whether the body that we see is the one that its callers will run.
  bool isExact() const { return Exact; }
  /// Whether the body must stay as it is, as for `optnone`.
  bool isFrozen() const { return Frozen; }

  /// The direct calls from live versions.
  llvm::ArrayRef<CallSite> callers() const { return Callers; }
  /// The version that each direct call to a defined function goes to, in the
  /// order of the calls in the body.
  llvm::ArrayRef<const Version *> callees() const { return Callees; }
  /// The operands that pass this function to a broker: a function that calls it
  /// back, as `!callback` describes or as for an OpenMP parallel region.
  llvm::ArrayRef<const llvm::Use *> callbacks() const;
  /// Whether anything but `callers` and `callbacks` may call it.
  bool hasUnknownCallers() const;
  /// Whether `callers` are all its calls.
  bool hasOnlyDirectCallers() const {
    return !hasUnknownCallers() && callbacks().empty();
  }
  /// Whether its function can be cloned at all.
  bool isClonable() const;
  /// Whether its signature may change, along with all its calls.
  bool mayChangeSignature() const;

  /// For Attune's own use.
  const FunctionFacts &facts() const { return *Facts; }

private:
  friend class CallGraph;
  friend class VersionEditor;

  const CallGraph *Graph;
  const FunctionFacts *Facts;
  const llvm::Function *Body;
  llvm::SmallVector<CallSite, 1> Callers;
  llvm::SmallVector<const Version *, 2> Callees;
  const Version *MergedInto = nullptr;
  unsigned Number;
  unsigned FunctionNumber;
  bool Exact;
  bool Frozen;
  /// It is live even without a known caller.
  bool Root = false;
  bool Live = false;
  bool CalledFromFrozen = false;
};

/// One step of a value across a call boundary. `At` is the other end.
struct Crossing {
  enum Kind : uint8_t {
    /// `At` is in the same version: the operand of a `ret`, or a call's
    /// `returned` operand.
    Local,
    /// `At` is in a caller, and `Index` is into the callee's `callers()`.
    Caller,
    /// `At` is in a callee, and `Index` is into the caller's `callees()`.
    Callee,
    /// A broker passes the value on, perhaps to another lane.
    Callback,
    /// `At` is the array of an OpenMP parallel region, which holds the value at
    /// byte `Index`.
    Captured,
  };

  Position At;
  Kind How;
  unsigned Index = 0;
};
using CrossingVisitor = llvm::function_ref<void(const Crossing &)>;

/// The versions of a module's functions, and the calls between them. It is
/// fixed during a solver run; between runs a `VersionEditor` changes it.
class CallGraph {
public:
  explicit CallGraph(llvm::Module &M);
  CallGraph(const CallGraph &) = delete;
  CallGraph &operator=(const CallGraph &) = delete;
  ~CallGraph();

  /// The versions that will be in the output.
  auto live() const {
    return llvm::make_filter_range(All,
                                   [](const Version &V) { return V.isLive(); });
  }
  /// One for each function that has a body, in the module's order.
  auto originals() const {
    return llvm::make_range(All.begin(),
                            std::next(All.begin(), numFunctions()));
  }
  /// Counts dead versions too.
  size_t size() const { return All.size(); }
  size_t numFunctions() const { return ByFunction.size(); }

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

  /// The version that \p Call names in \p Caller, or null if it has no body.
  /// The linker may still replace one that is not exact.
  const Version *callee(const Version &Caller,
                        const llvm::CallBase &Call) const;
  /// What runs if \p F is called by its address, or null if we cannot know.
  const Version *exact(const llvm::Function &F) const;

  /// Visits each position that the value at \p Of may come from, and returns an
  /// objection if it has unknown sources too. \p Of is one of these, in a
  /// version:
  ///
  ///   a parameter   comes from an operand of each call and callback;
  ///   a call        from its `returned` operand, or its callee's result;
  ///   a result      from the operand of each `ret`.
  ///
  /// A `byval` parameter and an OpenMP capture are passed in memory: the
  /// operand only points to the contents. Such operands go to \p InMemory, or
  /// cause the objection `PassedInMemory` if that is null.
  Objection forEachSource(const Position &Of, CrossingVisitor Visit,
                          CrossingVisitor InMemory = nullptr) const;
  /// The reverse. It objects to an operand that an OpenMP region captures:
  ///
  ///   a call's operand   goes to a parameter of its callee or its callbacks,
  ///                      and to the call itself if it is `returned`;
  ///   a result           goes to each call.
  Objection forEachReceiver(const Position &Of, CrossingVisitor Visit,
                            CrossingVisitor InMemory = nullptr) const;

  /// The functions that LLVM knows by name on the module's target.
  const llvm::TargetLibraryInfo &library() const;

  /// Instruction counts: of the input module, and of all live versions.
  uint64_t inputSize() const { return InputSize; }
  uint64_t outputSize() const { return OutputSize; }

private:
  friend class VersionEditor;

  std::optional<unsigned> indexOf(const Version &Caller,
                                  const llvm::CallBase &Call) const;
  Objection sourcesOfParameter(const Version &Of, const llvm::Argument &Param,
                               CrossingVisitor Visit,
                               CrossingVisitor InMemory) const;
  Objection receiversOfOperand(const Version &In, const llvm::Use &Operand,
                               CrossingVisitor Visit,
                               CrossingVisitor InMemory) const;
  void markLive(Version &Root);
  void relink();

  struct Facts;
  std::unique_ptr<Facts> Known;
  std::deque<Version> All;
  llvm::DenseMap<const llvm::Function *, unsigned> FunctionNumbers;
  std::vector<llvm::SmallVector<const Version *, 1>> ByFunction;
  /// Each call's index in `callees()`, only for the functions that have too
  /// many calls for a linear search.
  llvm::DenseMap<const llvm::CallBase *, unsigned> CallIndices;
  uint64_t InputSize = 0;
  uint64_t OutputSize = 0;
};

/// One round of changes to a call graph, within the clone budget. No change can
/// be unsound, since the next solver run starts afresh. The `callers()` and
/// liveness of versions stay as they were until `commit`.
class VersionEditor {
public:
  /// Clones may add \p Budget instructions to the input module. \p Unsplittable
  /// has a bit for each `functionNumber()`, set if the function must not be
  /// cloned. It must outlive the editor.
  VersionEditor(CallGraph &Graph, uint64_t Budget,
                const llvm::BitVector &Unsplittable);

  const CallGraph &graph() const { return Graph; }

  /// A new version that calls what \p Model calls, and has no caller yet. Null
  /// if the function must not be cloned, or the budget does not allow it.
  const Version *clone(const Version &Model);
  /// The same without the budget check, for a clone that will take over all the
  /// calls of \p Model.
  const Version *cloneToReplace(const Version &Model);
  /// Moves a call to another version of its callee. The caller must not be
  /// frozen.
  void retarget(const CallSite &Site, const Version &Callee);
  /// Moves the callers of \p From to \p Into, a version of the same function.
  void merge(const Version &From, const Version &Into);

  /// The number of calls to \p V, including this round's `clone`s and
  /// `retarget`s.
  unsigned numCalls(const Version &V) const { return Costs[V.number()].Calls; }
  /// The functions that the budget denied a clone.
  auto overBudget() const { return OverBudget.getArrayRef(); }

  /// Brings the graph up to date. Returns whether any call moved.
  bool commit();

private:
  /// A version's calls in this round, and whether `Size` includes it.
  struct Cost {
    unsigned Calls = 0;
    bool IsCharged = false;
  };

  bool mayClone(const Version &V) const;
  const Version *add(const Version &Model, bool IsCharged);
  void countCall(const Version &Callee, int Delta);

  CallGraph &Graph;
  const llvm::BitVector &Unsplittable;
  std::vector<Cost> Costs;
  llvm::SetVector<const llvm::Function *> OverBudget;
  uint64_t Size;
  uint64_t SizeLimit;
  bool Moved = false;
};

} // namespace attune

#endif
