#ifndef ATTUNE_DIFFERENTIAL_GENERATOR_PROGRAM_H
#define ATTUNE_DIFFERENTIAL_GENERATOR_PROGRAM_H

#include "generator/Variables.h"

namespace llvm {
class Function;
} // namespace llvm

namespace attune::fuzz {

/// A parameter or a result.
struct Slot {
  enum Form : uint8_t {
    Nothing,
    Number,
    Pointer,
    /// A record as a value, of the shape and life of the kind's pointee.
    Aggregate,
    ByValue,
    /// A result that the callee stores through `sret`.
    InMemory,
  };
  Form Holds = Nothing;
  Kind Target = {};
  bool NoAlias = false;
};

/// After these parameters come a uniform number, any number and, in a program
/// with recursion, the depth that is left.
struct Signature {
  Slot Result;
  llvm::SmallVector<Slot, 4> Parameters;
  bool InReg = false;
};

struct Routine {
  llvm::Function *Code = nullptr;
  Signature Takes;
  /// A call made before its body is finished is a recursive one.
  bool Finished = false;
  /// The most calls that one call of it leads to, without recursion.
  unsigned Cost = 1;
};

/// What the functions of a program share while they are written.
struct Program {
  llvm::Module &M;
  const Dialect &Uses;
  Random &Rng;
  Types &Kinds;
  Variables &Memory;
  /// A checksum for each lane, of all that it observed.
  llvm::GlobalVariable &Sums;
  std::deque<Routine> Routines = {};
};

} // namespace attune::fuzz

#endif
