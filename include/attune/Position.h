#ifndef ATTUNE_POSITION_H
#define ATTUNE_POSITION_H

#include "llvm/IR/Argument.h"
#include "llvm/IR/Constant.h"

#include <cassert>
#include <cstdint>

namespace attune {

class Version;

/// The place in the IR that an abstract attribute describes.
///
/// A position names a `Version`, to tell the clones of a function apart before
/// they exist in the IR: see attune/CallGraph.h. Attributes that run on their
/// own `Attributor`, outside a stage, may leave the version out.
class Position {
public:
  enum class Kind : uint8_t { Value, Parameter, Operand, Result, Function };

  /// An instruction, parameter, function or other constant.
  static Position value(const llvm::Value &V) { return value(nullptr, V); }
  /// The same in the version \p In. A constant has one position for all
  /// versions.
  static Position value(const Version *In, const llvm::Value &V) {
    if (llvm::isa<llvm::Constant>(V))
      return {Kind::Value, nullptr, &V};
    return {llvm::isa<llvm::Argument>(V) ? Kind::Parameter : Kind::Value, In,
            &V};
  }
  /// One use of a value, by a call or any other instruction.
  static Position operand(const Version &In, const llvm::Use &U) {
    return {Kind::Operand, &In, &U};
  }
  static Position result(const Version &Of) {
    return {Kind::Result, &Of, nullptr};
  }
  static Position function(const Version &Of) {
    return {Kind::Function, &Of, nullptr};
  }

  /// One aspect of this position, such as a field. Only the attribute knows
  /// what \p NewDetail means; the driver compares its address.
  Position withDetail(const void *NewDetail) const {
    Position Copy = *this;
    Copy.Detail = NewDetail;
    return Copy;
  }

  Kind kind() const { return TheKind; }
  const Version *version() const { return In; }
  const void *detail() const { return Detail; }

  bool isValue() const {
    return TheKind == Kind::Value || TheKind == Kind::Parameter;
  }
  const llvm::Value &value() const {
    assert(isValue());
    return *static_cast<const llvm::Value *>(Anchor);
  }
  const llvm::Use &operand() const {
    assert(TheKind == Kind::Operand);
    return *static_cast<const llvm::Use *>(Anchor);
  }

  /// What a remark blames: the value, or the user of an operand. Null for a
  /// result or a function.
  const llvm::Value *subject() const {
    if (TheKind == Kind::Operand)
      return operand().getUser();
    return isValue() ? &value() : nullptr;
  }

  bool operator==(const Position &Other) const {
    return Anchor == Other.Anchor && In == Other.In && Detail == Other.Detail &&
           TheKind == Other.TheKind;
  }

  /// Cheap rather than strong: every query computes it.
  uint64_t hash() const {
    auto Hash = static_cast<uint64_t>(TheKind);
    for (const void *Part : {static_cast<const void *>(In), Anchor, Detail})
      Hash = (Hash ^ reinterpret_cast<uintptr_t>(Part)) * 0x9e3779b97f4a7c15;
    return Hash;
  }

private:
  Position(Kind TheKind, const Version *In, const void *Anchor)
      : In(In), Anchor(Anchor), TheKind(TheKind) {}

  const Version *In = nullptr;
  const void *Anchor = nullptr;
  const void *Detail = nullptr;
  Kind TheKind = Kind::Value;
};

} // namespace attune

#endif
