#ifndef ATTUNE_IR_OFFSETUSES_H
#define ATTUNE_IR_OFFSETUSES_H

#include "llvm/ADT/SmallVector.h"

#include <cstdint>
#include <optional>

namespace llvm {
class DataLayout;
class Instruction;
class Use;
class Value;
} // namespace llvm

namespace attune {

/// The uses of a pointer, looking through casts and constant-offset GEPs.
struct OffsetUses {
  OffsetUses(const llvm::Value &Pointer, const llvm::DataLayout &Layout);

  struct Entry {
    const llvm::Use *U;
    int64_t Offset;
  };
  llvm::SmallVector<Entry> Uses;
  /// The casts and GEPs that were looked through, each before its users.
  llvm::SmallVector<const llvm::Instruction *> Steps;
};

/// Strips those steps from \p Pointer, and adds their offsets to \p Offset.
const llvm::Value &baseOf(const llvm::Value &Pointer, int64_t &Offset,
                          const llvm::DataLayout &Layout);

} // namespace attune

#endif
