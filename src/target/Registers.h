#ifndef ATTUNE_TARGET_REGISTERS_H
#define ATTUNE_TARGET_REGISTERS_H

#include <cstdint>

namespace llvm {
class Function;
class Module;
class Type;
} // namespace llvm

namespace attune {

/// The registers that a call still has free, for its operands or for its
/// results. A value beyond them goes through memory.
class Registers {
public:
  static Registers forOperands(const llvm::Module &M);
  static Registers forResults(const llvm::Module &M);

  void take(llvm::Type *Ty) { add(Ty, -1); }
  void release(llvm::Type *Ty) { add(Ty, +1); }
  /// Whether some register class overflows, and by more than in \p Before.
  bool spillsMoreThan(const Registers &Before) const;

private:
  Registers(const llvm::Module &M, int Integers, int Floats, int LongDoubles);
  void add(llvm::Type *Ty, int Sign);

  const llvm::Module *M;
  /// On a GPU, everything is passed in these.
  long Integers;
  long Floats;
  long LongDoubles;
};

/// The registers that are left for more operands and results of a function.
struct CallRegisters {
  explicit CallRegisters(const llvm::Function &F);

  Registers Operands, Results;
};

/// Whether \p F has registers that pass floats and vectors with all their bits.
bool passesFloatsExactly(const llvm::Function &F);

} // namespace attune

#endif
