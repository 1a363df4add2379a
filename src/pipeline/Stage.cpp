#include "pipeline/Stage.h"

#include "callgraph/LoopDepths.h"
#include "driver/Stopwatch.h"
#include "ir/Remarks.h"
#include "manifest/Manifest.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace attune {

/// The most calls of one transform's `split`. Real programs need two or three.
constexpr unsigned MaxSplitRounds = 6;

constexpr Counter Clones("clones", "functions cloned", &Changes::Clones);

namespace {

class StageRun final : public Stage {
public:
  static constexpr char ID = 0;

  StageRun(PassState &State, Phase When, const TransformList &Chosen,
           bool IsRepeat);

  bool hasWork() const { return !Members.empty(); }
  /// Chooses the versions, and solves all attributes on them in one run.
  void solve();
  void explain();
  /// Returns the transforms that are to run once more.
  TransformList rewrite();
  void print(raw_ostream &OS) {
    for (Member &Each : Members)
      Each.Object->print(*Main, OS);
  }

  const Module &module() const override { return State.M; }
  const CallGraph &versions() const override {
    if (!Graph)
      Unsplittable.resize(Graph.emplace(State.M).numFunctions());
    return *Graph;
  }
  const Options &options() const override { return Opts; }
  TargetTransformInfo targetInfo(const Function &F) override {
    return State.MakeInfo(const_cast<Function &>(F));
  }
  const GpuTarget *gpu() const override { return State.Target; }
  void keepCallersTogether(const Version &V) override {
    Unsplittable.set(V.functionNumber());
  }
  bool maySplit(const Version &V) const override {
    return !Unsplittable[V.functionNumber()];
  }
  void trial(function_ref<void(Attributor &)> Try) override;
  void reportRewrite(const Counter &Kind, const char *Name, const Value &At,
                     const Twine &Text) override;
  void reportMissed(const Miss &What, const Value &At, const Reason &Why,
                    const Value *Culprit) override {
    reportMissedIn(nullptr, What, At, Why, Culprit);
  }
  void reportMissedIn(const Version *In, const Miss &What, const Value &At,
                      const Reason &Why, const Value *Culprit) {
    if (HasListener)
      noteMissed(What, At, Why, Culprit,
                 Depths ? Depths->siteOf(In, At) : Site());
  }
  void overBudget(const Function &F, const Twine &Text) override {
    State.Outcome.Solver.OutOfBudget = true;
    noteMissed("WorkBudget", F, Text);
  }

private:
  struct Member {
    const TransformInfo *Info;
    std::unique_ptr<Transform> Object;
  };
  struct Annotation {
    const Version *In;
    const Value *Input;
    unique_function<void(Value &)> Edit;
  };

  void addAnnotation(const Version *In, const Value &Input,
                     unique_function<void(Value &)> Edit) override {
    Annotations.push_back({In, &Input, std::move(Edit)});
  }
  uint64_t cloneBudget() const;
  void restart(std::optional<Attributor> &A);
  void finish(std::optional<Attributor> &A);
  static void solveIn(Attributor &A, const Member &Next);
  bool editVersions(function_ref<void(VersionEditor &)> Edit);
  void specialize(size_t Index);

  PassState &State;
  const Options &Opts;
  const Phase When;
  const bool MayClone;
  const bool HasListener;
  /// Built when a transform first asks, since none may have work.
  mutable std::optional<CallGraph> Graph;
  mutable BitVector Unsplittable;
  std::optional<uint64_t> InitializerSize;
  SmallVector<Member> Members;
  std::optional<Attributor> Main;
  /// Only during `explain`, when neither the IR nor the versions change.
  std::optional<LoopDepths> Depths;
  std::vector<Annotation> Annotations;
  /// The functions that the latest round could not afford to clone.
  SmallVector<const Function *> OverBudget;
};

} // namespace

Stage &Stage::of(const Attributor &A) { return A.context<StageRun>(); }

void reportMissedIn(const Attributor &A, const Version &In, const Miss &What,
                    const Value &At, const Reason &Why, const Value *Culprit) {
  A.context<StageRun>().reportMissedIn(&In, What, At, Why, Culprit);
}

static Count &countOf(const Counter &Kind, Report &In) {
  auto Found = find_if(In.Counts, [&](const Count &Known) {
    return StringRef(Known.Name) == Kind.Name;
  });
  return Found != In.Counts.end()
             ? *Found
             : In.Counts.emplace_back(Count{Kind.Name, Kind.Text});
}

PassState::PassState(Module &M, const GpuTarget *Target,
                     MakeTargetInfo MakeInfo, const Options &Opts)
    : M(M), Target(Target), MakeInfo(MakeInfo), Opts(Opts) {
  for (const TransformInfo *Info : allTransforms(Opts))
    for (const Counter *Kind : Info->Counters)
      countOf(*Kind, Outcome);
  countOf(Clones, Outcome);
}

StageRun::StageRun(PassState &State, Phase When, const TransformList &Chosen,
                   bool IsRepeat)
    : State(State), Opts(State.Opts), When(When),
      MayClone(Opts.Clone && When != Phase::Late && !IsRepeat),
      HasListener(wantsRemarks(State.M.getContext())) {
  TimeTraceScope Scope("Attune: scan");
  if (any_of(State.M, [](const Function &F) { return !F.isDeclaration(); }))
    for (const TransformInfo *Info : Chosen)
      if (std::unique_ptr<Transform> Object = Info->Create(*this))
        Members.push_back({Info, std::move(Object)});
}

/// Small modules get a flat allowance, and large ones a share of their size.
/// Before the inliner, the share allows for one clone of every function.
uint64_t StageRun::cloneBudget() const {
  if (!MayClone)
    return 0;
  uint64_t Share = versions().inputSize() / (When == Phase::Start ? 1 : 2);
  return Opts.CloneBudget.value_or(10'000 + Share);
}

void StageRun::reportRewrite(const Counter &Kind, const char *Name,
                             const Value &At, const Twine &Text) {
  ++countOf(Kind, State.Outcome).Value;
  ++Kind.Statistic;
  if (Kind.Member)
    ++(State.Outcome.Rewrites.*Kind.Member);
  if (HasListener)
    noteMade(Name, At,
             isa<Instruction>(At) ? Text : describeValue(&At) + " " + Text);
}

void StageRun::finish(std::optional<Attributor> &A) {
  if (A)
    A->addTo(State.Outcome.Solver);
  A.reset();
}

/// The parts of the initializers of \p M, where a table of pointers has many.
static uint64_t initializerSize(const Module &M) {
  uint64_t Size = 0;
  SmallPtrSet<const Constant *, 16> Seen;
  SmallVector<const Constant *> Work;
  for (const GlobalVariable &Variable : M.globals())
    Work.push_back(&Variable);
  while (!Work.empty()) {
    for (const Value *Part : Work.pop_back_val()->operand_values()) {
      ++Size;
      if (const auto *Nested = dyn_cast<ConstantAggregate>(Part);
          Nested && Seen.insert(Nested).second)
        Work.push_back(Nested);
    }
  }
  return Size;
}

void StageRun::restart(std::optional<Attributor> &A) {
  finish(A);
  // The default is far beyond what real programs take: it is a safety net.
  if (!InitializerSize)
    InitializerSize = initializerSize(State.M);
  A.emplace(SolverLimits{
      Opts.WorkBudget.value_or(
          4'000'000 + (versions().outputSize() + *InitializerSize) * 64),
      Opts.ShuffleSeed});
  A->provide(*this);
  if (Opts.Log && Opts.Trace)
    A->trace(*Opts.Log << "A solver run starts.\n", *Opts.Trace);
}

void StageRun::trial(function_ref<void(Attributor &)> Try) {
  // `editVersions` already times a trial, so do not count it twice.
  SaveAndRestore Seconds(State.Outcome.Solver.SolveSeconds);
  std::optional<Attributor> Trial;
  restart(Trial);
  Try(*Trial);
  finish(Trial);
}

void StageRun::solveIn(Attributor &A, const Member &Next) {
  TimeTraceScope Scope("Attune: solve", Next.Info->Name);
  Next.Object->seed(A);
  A.solve();
}

/// Returns whether any call moved. Choosing versions counts as solving.
bool StageRun::editVersions(function_ref<void(VersionEditor &)> Edit) {
  TimeTraceScope Scope("Attune: plan clones");
  Stopwatch Timer(State.Outcome.Solver.SolveSeconds);
  VersionEditor Editor(*Graph, cloneBudget(), Unsplittable);
  Edit(Editor);
  OverBudget.assign(Editor.overBudget().begin(), Editor.overBudget().end());
  return Editor.commit();
}

/// Lets the transform at \p Index split and prune versions. On entry and exit,
/// `Main` has it and all earlier transforms solved on the current versions.
void StageRun::specialize(size_t Index) {
  const Member &Own = Members[Index];
  std::optional<Attributor> Alone;
  auto Latest = [&]() -> Attributor & { return Alone ? *Alone : *Main; };
  auto SolveAfresh = [&] {
    finish(Alone);
    restart(Main);
    Unsplittable.reset();
    for (const Member &Each : ArrayRef(Members).take_front(Index + 1))
      solveIn(*Main, Each);
  };
  auto Split = [&](VersionEditor &In) { Own.Object->split(Latest(), In); };
  auto Prune = [&](VersionEditor &In) { Own.Object->prune(Latest(), In); };

  OverBudget.clear();
  for (unsigned Round = 0; Round != MaxSplitRounds &&
                           !Latest().ranOutOfBudget() && editVersions(Split);
       ++Round) {
    if (Own.Info->SolvesAlone) {
      restart(Alone);
      solveIn(*Alone, Own);
    } else {
      SolveAfresh();
    }
  }
  for (const Function *F : OverBudget)
    noteMissed("CloneBudget", *F,
               "the callers of " + describeValue(F) +
                   " disagree, but another clone would exceed clone-budget=" +
                   Twine(cloneBudget()));
  if (editVersions(Prune) || Alone)
    SolveAfresh();
}

void StageRun::solve() {
  if (cloneBudget())
    for (Member &Each : Members)
      editVersions([&](VersionEditor &In) { Each.Object->prepare(In); });
  restart(Main);
  for (size_t Index = 0; Index != Members.size(); ++Index) {
    solveIn(*Main, Members[Index]);
    if (cloneBudget())
      specialize(Index);
  }
  Main->liftBudget();
  for (Member &Each : Members) {
    TimeTraceScope Scope("Attune: decide", Each.Info->Name);
    Each.Object->decide(*Main);
    Main->solve();
  }
  if (Opts.Log && Opts.Graph)
    Main->writeGraph(*Opts.Log, *Opts.Graph);
}

void StageRun::explain() {
  if (!HasListener)
    return;
  TimeTraceScope Scope("Attune: explain");
  if (Main->ranOutOfBudget())
    noteMissed("WorkBudget", State.M,
               "the work budget ran out, so whatever was unsettled stays as it "
               "is; raise work-budget");
  Depths.emplace(versions());
  for (Member &Each : Members)
    Each.Object->explain(*Main);
  Depths.reset();
}

TransformList StageRun::rewrite() {
  TimeTraceScope Scope("Attune: manifest");
  Stopwatch Timer(State.Outcome.Solver.ManifestSeconds);
  for (const Version &V : Graph->live())
    if (!V.isOriginal())
      reportRewrite(Clones, "Cloned", V.function(),
                    "now has a private clone for " + Twine(V.callers().size()) +
                        " of its calls");
  Main->manifest();
  // Free the solver before rewriting, to lower peak memory.
  finish(Main);

  Manifest Output(*Graph);
  for (auto &[In, Input, Edit] : Annotations)
    Edit(Output.counterpartOf(In, *Input));
  for (Member &Each : Members) {
    TimeTraceScope Part("Attune: rewrite", Each.Info->Name);
    Each.Object->rewrite(Output);
  }
  State.Outcome.Changed |= Output.changed();

  TransformList Again;
  for (const Member &Each : Members)
    if (is_contained(Output.repeats(), Each.Info->Name))
      Again.push_back(Each.Info);
  return Again;
}

TransformList allTransforms(const Options &Opts) {
  TransformList All = {
#define TRANSFORM(Info) &(Info),
#include "pipeline/Transforms.def"
  };
  append_range(All, Opts.Transforms);
  return All;
}

static SmallVector<TransformList, 2> stagesOf(Phase When, const Options &Opts) {
  SmallVector<TransformList, 2> Stages;
  for (const TransformInfo *Info : allTransforms(Opts)) {
    if (Info->When != When || !Opts.isOn(Info->Name))
      continue;
    if (Stages.empty() || When == Phase::Prelude)
      Stages.emplace_back();
    Stages.back().push_back(Info);
  }
  return Stages;
}

void runStage(PassState &State, Phase When) {
  auto Run = [&](const TransformList &Chosen, bool IsRepeat) {
    StageRun Once(State, When, Chosen, IsRepeat);
    if (!Once.hasWork())
      return TransformList();
    Once.solve();
    if (!IsRepeat)
      Once.explain();
    return Once.rewrite();
  };
  for (const TransformList &Chosen : stagesOf(When, State.Opts))
    Run(Run(Chosen, /*IsRepeat=*/false), /*IsRepeat=*/true);
}

void printStage(PassState &State, Phase When, raw_ostream &OS) {
  for (const TransformList &Chosen : stagesOf(When, State.Opts)) {
    StageRun Once(State, When, Chosen, /*IsRepeat=*/false);
    if (!Once.hasWork())
      continue;
    Once.solve();
    Once.print(OS);
  }
}

} // namespace attune
