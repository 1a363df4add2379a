#ifndef ATTUNE_DIFFERENTIAL_GENERATOR_WRITER_H
#define ATTUNE_DIFFERENTIAL_GENERATOR_WRITER_H

#include "generator/Program.h"

#include "llvm/IR/IRBuilder.h"

namespace attune::fuzz {

/// Writes the body of one function.
///
/// It works backwards from a use: obtain() is asked for a pointer of some kind
/// and picks a route for it, which asks for more pointers in turn. So every
/// pointer that is made is also followed or observed.
class Writer {
public:
  using Value = llvm::Value;

  /// The allocas of \p F will last for \p Own.
  Writer(Program &P, llvm::Function &F, Life Own);

  // Body.cpp: whole functions.

  void writeRoutine(const Signature &Takes);
  /// \p Takes describes what the host passes.
  void writeKernel(const Signature &Takes);
  /// Makes a kernel fill the variables that start empty. Returns whether there
  /// were any since the last call.
  bool extendPrologue();
  /// The most calls that the body leads to.
  unsigned cost() const { return Cost; }

private:
  struct Pointer {
    Value *V;
    Kind Is;
  };
  struct Number {
    Value *V;
    /// The same in all lanes that get here together.
    bool Uniform;
  };
  using Block = llvm::function_ref<void()>;
  using Expression = llvm::function_ref<Value *()>;

  void receive(llvm::Argument &Parameter, const Slot &Declared);
  void receiveFromHost(llvm::Argument &Parameter, const Slot &Declared);
  void exchangeMessage();
  void statements();
  void statement();
  void leave();
  /// Takes one step from the budget that keeps the function small.
  bool afford();

  // Control.cpp: branches and loops. Each makes the phis for its values.

  Value *branch(Value *Condition, Expression Then, Expression Else);
  void onlyIf(Value *Condition, Block Then);
  Value *switchOver(Value *Direct, Expression Other);
  /// Runs \p Body up to three times, on \p First and then on its last result.
  Value *loop(Value *First, llvm::function_ref<Value *(Value *)> Body);
  /// Runs \p Body on each of \p Count elements, by moving a pointer along.
  void walk(Value *First, llvm::Type *Element, unsigned Count,
            llvm::function_ref<void(Value *)> Body);
  void returnEarly();
  Value *scoped(Expression Inner);

  // Numbers.cpp: integers, and the checksum.

  Value *lane();
  Value *number();
  Value *uniformNumber();
  Value *condition();
  /// A number below \p Limit, constant or not.
  Value *index(unsigned Limit);
  Value *neverTrue();
  void observe(Value *V);
  void arithmetic();
  Value *combine(unsigned Operation, Value *Left, Value *Right);

  // Pointers.cpp: where pointers come from. All are generic.

  bool canObtain(const Kind &Wanted) const;
  Value *obtain(Kind Wanted);
  Value *obtainByAnyRoute(const Kind &Wanted);
  Value *obtainDirectly(const Kind &Wanted);
  Value *root(const Kind &Wanted);
  Value *addressOf(const Variable &V);
  Value *allocate(llvm::Type *T);
  Value *advanced(const Kind &Wanted);
  Value *unskewed(const Kind &Wanted);
  Value *masked(const Kind &Wanted);
  Value *unchanged(const Kind &Wanted);
  Value *throughInteger(const Kind &Wanted);
  Value *throughVector(const Kind &Wanted);
  Value *throughCast(const Kind &Wanted);
  Value *vectorOf(Value *First, Value *Second);
  Value *offset(Value *Base, int64_t Bytes);
  Value *wordAt(Value *Base, Value *Index);
  Value *castTo(Space S, Value *V);
  Kind remember(Value *V, Kind Is);
  llvm::SmallVector<Value *> known(const Kind &Wanted) const;
  Kind ownRecord(const Shape &Record) const;

  // Uses.cpp: what is done with a pointer.

  void use(Value *V, const Kind &Is);
  void useData(Value *V, const Kind &Is);
  void inspect(Value *V, const Kind &Is);
  void compare(Value *V, const Kind &Is);
  void guard(Value *V, const Kind &Is);
  void read(Value *V, const Kind &Is);
  void write(Value *V, const Kind &Is);
  void updateAtomically(Value *Address);
  void copyData(Value *V, const Kind &Is);
  void accessMasked(Value *V, const Kind &Is);

  /// Adds a TBAA tag for data, or for a slot that holds \p Held.
  llvm::Instruction *tag(llvm::Instruction *Access, const Kind *Held = nullptr);

  // Records.cpp: pointers in memory and in aggregates.

  Value *fieldOf(Value *Record, const Shape &Of, unsigned Member, Value *Index);
  Value *anyElementOf(Value *Record, const Shape &Of, unsigned Member);
  Value *loadSlot(Value *Address, const Kind &Held, bool Writable);
  void storeSlot(Value *Address, const Kind &Held, Value *V);
  void storeSlotAtomically(Value *Address, Value *V);
  Value *throughMemory(const Kind &Wanted);
  Value *interior(const Kind &Wanted);
  void useRecord(Value *V, const Kind &Is);
  void useSlots(Value *V, const Kind &Is, unsigned Member);
  void useField(Value *V, const Kind &Is, unsigned Member);
  void overwriteField(Value *V, const Kind &Is, unsigned Member);
  void copyField(Value *V, const Kind &Is, unsigned Member);
  void overwriteRecord(Value *V, const Kind &Is);
  bool canFill(const Shape &Of, Life Lasts) const;
  void fill(Value *Object, const Shape *Of, Life Lasts);
  void fillFields(Value *Record, const Shape &Of, Life Lasts);
  Value *obtainRecord(const Shape &Of, Life Lasts);
  Value *obtainAggregate(const Shape &Of, Life Lasts);
  Value *buildAggregate(const Shape &Of, Life Lasts);
  Value *extract(Value *Aggregate, const Shape &Of, unsigned Member);
  Value *throughAggregate(const Kind &Wanted);
  void useAggregate(Value *Aggregate, const Shape &Of, Life Lasts);
  Value *spill(Value *Aggregate, const Shape &Of);

  // Calls.cpp: other functions, written when they are first called.

  bool canPass(const Signature &Takes, Life Limit) const;
  bool canCall(const Routine &Callee, Life Limit) const;
  /// Null if no function gives \p Wanted and no more may be added.
  const Routine *routineFor(const Slot &Wanted);
  Signature signatureFor(const Slot &Wanted);
  Slot anyParameter();
  const Routine &addRoutine(const Signature &Takes);
  Value *call(const Routine &Callee, Life Limit);
  Value *callOrStop(const Routine &Callee, Life Limit, Expression Otherwise);
  void callThroughBroker(const Routine &Callee,
                         llvm::SmallVector<Value *> Operands);
  Value *operandFor(const Slot &Parameter, Life Limit);
  Value *throughCall(const Kind &Wanted);
  Value *aggregateThroughCall(const Shape &Of, Life Lasts);
  void callStatement();
  void callAndUse(const Routine &Callee);

  Program &P;
  const Dialect &Uses;
  Random &Rng;
  llvm::Function &F;
  Life Own;
  Author Side;
  llvm::IRBuilder<> B;

  /// The values that dominate the insertion point.
  llvm::SmallVector<Pointer> Pointers;
  llvm::SmallVector<Number> Numbers;
  Value *Sum;
  Value *Lane = nullptr;
  Value *DepthLeft = nullptr;

  Slot Result;
  /// The shape of a `byval` parameter, which is worth passing on.
  const Shape *Copied = nullptr;
  llvm::BasicBlock *Prologue = nullptr;
  size_t VariablesSeen = 0;
  llvm::SmallVector<llvm::AllocaInst *> Marked;

  unsigned Budget = 0;
  unsigned Nesting = 0;
  /// How often the insertion point may run in one call.
  unsigned Trips = 1;
  unsigned Cost = 1;
  bool Recurses = false;
};

} // namespace attune::fuzz

#endif
