#ifndef ATTUNE_DRIVER_TRACE_H
#define ATTUNE_DRIVER_TRACE_H

#include "attune/AbstractAttribute.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/ModuleSlotTracker.h"

#include <optional>
#include <string>

namespace attune {

/// Names attributes for people, as in "AAUniform %x in @f".
class AttributeNames {
public:
  std::string of(const AbstractAttribute &AA);

private:
  void printValue(llvm::raw_ostream &OS, const llvm::Value &V);

  /// Numbers unnamed values once for each function, rather than for each name.
  std::optional<llvm::ModuleSlotTracker> Slots;
};

/// Implements `Attributor::trace`.
class Trace {
public:
  Trace(llvm::raw_ostream &OS, llvm::StringRef Function)
      : OS(OS), Function(Function) {}

  void noteStart(const AbstractAttribute &AA) { note(AA, ""); }
  void noteUpdate(const AbstractAttribute &AA, ChangedInputs Inputs);
  void noteGivingUp(const AbstractAttribute &AA) { note(AA, ", giving up"); }

private:
  bool follows(const AbstractAttribute &AA) const;
  void note(const AbstractAttribute &AA, const std::string &Cause);

  llvm::raw_ostream &OS;
  std::string Function;
  AttributeNames Names;
  llvm::DenseMap<const AbstractAttribute *, std::string> LastStates;
};

} // namespace attune

#endif
