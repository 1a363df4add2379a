#ifndef ATTUNE_DIFFERENTIAL_GENERATOR_VARIABLES_H
#define ATTUNE_DIFFERENTIAL_GENERATOR_VARIABLES_H

#include "generator/Types.h"

namespace llvm {
class Constant;
class GlobalVariable;
class Module;
class Twine;
} // namespace llvm

namespace attune::fuzz {

/// Who names a variable, or writes an initial value.
enum class Author : uint8_t { Module, OutsideCode, Host };

struct Variable {
  llvm::GlobalVariable *Global = nullptr;
  Space Home = Space::Global;
  /// Null for a buffer of data.
  const Shape *Holds = nullptr;
  bool Writable = false;
  /// It is an array with an element for each lane.
  bool PerLane = false;
  /// It starts with nothing but what the host may write.
  bool KnownToHost = false;

  /// Whether each kernel must begin by filling it.
  bool startsEmpty() const {
    return Home == Space::Shared || (Holds && !Holds->Static);
  }
};

/// The global, shared and constant variables of a program, made on demand.
class Variables {
public:
  Variables(llvm::Module &M, const Dialect &Uses, Random &Rng)
      : M(M), Uses(Uses), Rng(Rng) {}

  /// A variable in \p Home that a pointer of kind \p Wanted may point to. It is
  /// the same for all lanes unless it must be written.
  const Variable &find(Space Home, const Kind &Wanted, Author For);
  const std::deque<Variable> &all() const { return All; }

  /// Values to start with. A record must be static, and null means a buffer.
  llvm::Constant *initialValue(const Shape *Record, Author By);
  llvm::Constant *initialPointer(const Kind &Wanted, Author By);

  /// A buffer of the host's that find() never gives, for a `noalias` pointer.
  llvm::GlobalVariable &addExclusive(const Kind &Wanted);
  /// A variable that the optimizer sees as a declaration at most.
  llvm::GlobalVariable &addOutside(const llvm::Twine &Name, Space Home,
                                   llvm::Constant &Value);

private:
  const Variable &add(Space Home, const Kind &Wanted, Author For);
  llvm::Constant *initializerOf(const Variable &V, Author By);
  void letHostOverwrite(const Variable &V);

  llvm::Module &M;
  const Dialect &Uses;
  Random &Rng;
  std::deque<Variable> All;
};

} // namespace attune::fuzz

#endif
