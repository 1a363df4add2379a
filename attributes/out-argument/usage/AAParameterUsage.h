// A pointer parameter keeps its caller's variable in memory. If the function
// only reads and writes a few fixed fields through it, they can travel as
// operands and results instead.
//
//   define internal i1 @f(ptr %out, i32 %x) {
//     store i32 %x, ptr %out                  ; on every path, and never read
//     ret i1 true
//   =>
//   define internal { i1, i32 } @f(i32 %x)
//
// AAParameterUsage sums up what a function and its callees do with one such
// parameter: the bytes that they may read before writing them, may write, and
// must write, and what else may happen while a written value is still pending.
// AAConvertOutArgument then decides, from the calls, which parameters to
// convert.
//
// The state starts with nothing read and everything certainly written, which is
// true of a function that never returns. So recursion converts too.
//
// The hard cases:
//  - A field that is written on some paths only must keep its old value on the
//    others, so it is passed in as well. Only a promoted object can take that
//    extra load and store without a fault, a race or a broken attribute.
//  - For other memory, the store sinks to after the call. In between, nothing
//    may access that memory, or leave the function other than by returning.

#ifndef ATTUNE_OUT_ARGUMENT_USAGE_AAPARAMETERUSAGE_H
#define ATTUNE_OUT_ARGUMENT_USAGE_AAPARAMETERUSAGE_H

#include "attune/AbstractAttribute.h"
#include "out-argument/usage/Fields.h"

#include "llvm/ADT/SmallBitVector.h"

namespace attune {

/// What may happen between a write through the parameter and the return.
struct Hazards {
  /// The function may unwind, jump out, exit or never return.
  bool MayLeave = false;
  /// It may synchronize, or touch memory that we cannot name.
  bool TouchesAnything = false;
  /// It may touch memory through the parameters with these numbers.
  llvm::SmallBitVector TouchesParameters;

  bool operator==(const Hazards &) const = default;
};

/// What a function does with the bytes that a parameter points to.
struct Usage {
  /// The bytes that may be read before they are certainly written.
  Bytes MayRead;
  Bytes MayWrite;
  Bytes MustWrite = Bytes::all();
  /// The bytes that are written by a copy of unknown type.
  Bytes Untyped;
  bool TestsForNull = false;
  /// Null would mean more than "no object": it is a valid address here, or an
  /// address at some offset from the parameter is tested.
  bool NullIsAddress = false;
  /// Whether the callees that this relies on are exact as they stand.
  bool IsExact = true;
  Hazards AfterWrite;

  /// The bytes whose old value is needed.
  Bytes incoming() const { return MayRead | (MayWrite - MustWrite); }
  Bytes touched() const { return MayRead | MayWrite; }
  bool operator==(const Usage &) const = default;
};

class AAParameterUsage : public AbstractAttribute {
public:
  static constexpr char ID = 0;
  using AbstractAttribute::AbstractAttribute;

  /// One read or write of the parameter's bytes, or a call that passes it on.
  struct Event {
    const llvm::Use *Address;
    int64_t Offset;
    Bytes Read, Written;
    const AAParameterUsage *Callee = nullptr;
    /// The callee gets a copy, so only its reads count.
    bool IsByValue = false;
  };

  /// If there is an objection, the rest of the state is meaningless.
  Objection refusal() const { return Refused; }
  const Usage &usage() const { return Summary; }
  const Shape &shape() const { return Accessed; }
  llvm::ArrayRef<Event> events() const { return Events; }
  const llvm::Argument &parameter() const {
    return llvm::cast<llvm::Argument>(position().value());
  }

  void initialize(Attributor &A) override;
  Change update(Attributor &A, ChangedInputs Inputs) override;
  void giveUp(Attributor & /*A*/) override { Refused = reason::OutOfBudget; }
  void printState(llvm::raw_ostream &OS) const override;

private:
  Objection addUse(Attributor &A, const llvm::Use &U, int64_t Offset);
  Objection addAccess(const llvm::Use &U, int64_t Offset);
  Objection addMemoryIntrinsic(const llvm::Use &U, int64_t Offset);

  Objection addCall(Attributor &A, const llvm::Use &U, int64_t Offset);
  Objection takeShapeOf(const Event &Call, bool &Changed);

  Objection Refused;
  Usage Summary;
  Shape Accessed;
  llvm::SmallVector<Event, 0> Events;
};

/// Sums up the \p Events of \p Param by a forward dataflow analysis, using each
/// callee's assumed state. What does not depend on order is added to \p Known.
Usage usageOf(const llvm::Argument &Param,
              llvm::ArrayRef<AAParameterUsage::Event> Events,
              const Usage &Known);

/// Two parameters of one version that point into the same object: a writer, a
/// reader, and the writer's distance from the reader.
using OverlappingPair =
    std::tuple<const AAParameterUsage *, const AAParameterUsage *, int64_t>;

/// Whether the reader may see what the writer wrote. Both must be solved.
bool mayReadAfterWrite(const OverlappingPair &Outermost);

/// The parameter that receives \p Operand, if the callee's signature may change
/// in some version.
std::optional<Position> receiverOf(const Version &In, const llvm::Use &Operand);

} // namespace attune

#endif
