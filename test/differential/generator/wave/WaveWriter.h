#ifndef ATTUNE_DIFFERENTIAL_GENERATOR_WAVE_WAVEWRITER_H
#define ATTUNE_DIFFERENTIAL_GENERATOR_WAVE_WAVEWRITER_H

#include "generator/Program.h"

#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/IRBuilder.h"

namespace attune::fuzz {

/// How a value is meant to vary between lanes. This only steers the generator:
/// a program is defined whatever its values turn out to be.
enum class Spread : uint8_t {
  Uniform,
  /// Made of uniform values, but lanes may have taken different ways to it.
  Seeming,
  Divergent,
};

/// The size of each object that addresses point into.
constexpr int64_t ArenaBytes = 2048;
/// A pointer that is passed around is at most this far into its arena.
constexpr int64_t FurthestPointer = 12;

struct WaveRoutine {
  llvm::Function *Code;
  /// After these parameters comes whether it may still recurse.
  llvm::SmallVector<Spread> Takes;
  Spread Gives;
  /// It writes no memory that its caller can see.
  bool Pure;
  /// The most calls that one call of it leads to, or 0 until it is written.
  unsigned Cost = 0;
};

/// What the functions of one call tree share.
struct WaveTree {
  Program &P;
  /// A checksum for each lane.
  llvm::GlobalVariable &Sums;
  /// The arenas. Only the first two are read, and only the last is written.
  llvm::GlobalVariable &Global;
  llvm::GlobalVariable &Constant;
  llvm::GlobalVariable &Shared;
  /// The types of parameters, results and phis.
  llvm::SmallVector<llvm::Type *> Types = {};
  llvm::SmallVector<WaveRoutine> Routines = {};
  unsigned ProbesLeft = 0;
};

/// Writes the body of one function.
class WaveWriter {
public:
  using Value = llvm::Value;
  using Type = llvm::Type;

  WaveWriter(WaveTree &T, llvm::Function &F, bool Pure);

  // Functions.cpp

  void writeKernel();
  void writeRoutine(WaveRoutine &Self);

private:
  struct Known {
    Value *V;
    Spread Is;
  };
  /// An operand of a chain, and what is certain of it.
  struct Term {
    Value *V;
    llvm::ConstantRange Range;
    /// The bits that may be set.
    llvm::APInt Bits;
  };
  struct Chain;
  struct Walk;
  /// The phi of a block that a nested statement may jump to.
  using Join = llvm::PHINode *;
  using Block = llvm::function_ref<void()>;

  // Functions.cpp: statements, calls and returns.

  void statement();
  void statements(unsigned Least, unsigned Most);
  void leave();
  void finish();
  bool canCall(const WaveRoutine &Callee) const;
  Value *call(const WaveRoutine &Callee, Value *MayRecurse);
  void callStatement();
  void recurse();
  /// Passes \p V to a new function, so that the verdict on it alone decides on
  /// `inreg`. That looks at \p V only if \p Valid, and returns a word.
  Value *probe(Value *V, Value *Valid = nullptr);
  /// Remembers a value whose uniformity is hard to judge, and uses it.
  void challenge(Value *V, Spread Is);

  // Values.cpp: values of any type, which convert to and from 32-bit words.

  Spread anySpread();
  Value *value(Type *Ty, Spread Wanted);
  Value *word(Spread Wanted) { return value(B.getInt32Ty(), Wanted); }
  Value *condition(Spread Wanted) { return value(B.getInt1Ty(), Wanted); }
  Value *lane();
  Value *newUniformWord();
  Value *newDivergentWord();
  Value *laneFromOutside();
  Value *hiddenZero(Type *Ty, Spread Wanted);
  Value *toWord(Value *V);
  Value *fromWord(Value *Word, Type *Ty);
  Value *arenaFor(Type *Pointer);
  Value *distance(Value *From, Value *To);
  Value *allocate(Type *Ty);
  /// A word from work on \p V that the scalar unit could do.
  Value *digest(Value *V);
  void observe(Value *V);

  // Control.cpp: branches and loops.

  llvm::BasicBlock *newBlock(llvm::StringRef Name);
  Join newJoin(Type *Ty);
  void addEdgeTo(Join Target);
  void scoped(Block Inner);
  void branch(Value *Condition, Block Then, Block Else = {});
  /// Runs \p Inner in some branch or loop.
  void nest(Block Inner);
  void choice(Block Inner);
  void partlyUndefined();
  void underEquality();
  void loop(Block Inner);
  void irreducibleLoop(Block Inner);
  void jumpOut();
  void returnEarly();

  // Chains.cpp: trees of one associative operation.

  void chain();
  void floatChain();
  void addLeaf(Chain &C);
  void addEqualPair(const Chain &C);
  void linkUp(Chain &C);
  Term biased(Type *Ty, Spread Wanted, const llvm::APInt &Bias);
  Term link(const Chain &C, const Term &Left, const Term &Right);
  /// With most of the flags that are true.
  Term combine(llvm::Instruction::BinaryOps Opcode, const Term &Left,
               const Term &Right);

  // Addresses.cpp: runs of GEPs.

  void address();
  Walk startWalk();
  Value *indexFrom(int64_t Least, unsigned Addends);
  Value *advance(Walk &W, Type *Element);
  void addGEP(Walk &W);
  void access(const Walk &W);

  WaveTree &T;
  Random &Rng;
  llvm::Function &F;
  bool Pure;
  Spread Gives = Spread::Divergent;
  llvm::IRBuilder<> B;

  /// The values that dominate the insertion point.
  llvm::SmallVector<Known> Values;
  llvm::SmallVector<Join> Joins;
  /// The checksum, which finish() promotes to registers.
  llvm::AllocaInst *Sum;
  Value *MayRecurse = nullptr;

  unsigned Budget = 0;
  unsigned Nesting = 0;
  /// How often the insertion point may run in one call.
  unsigned Trips = 1;
  unsigned Cost = 1;
  bool Recurses = false;
};

} // namespace attune::fuzz

#endif
