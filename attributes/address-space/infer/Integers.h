// An `inttoptr` is based on every pointer that contributed to the integer. So
// arithmetic has the spaces of all its operands, except those that are offsets:
//
//   %bumped = add i64 %address, 127          ; the space of %address
//   %tagged = or i64 %bumped, %high.bits     ; still
//   %other  = add i64 %tagged, %distance     ; and those of %distance
//
// A result that is no address any more, such as a difference, may be added to a
// global address that we took for an offset. So it counts as global too.

#ifndef ATTUNE_ADDRESS_SPACE_INFER_INTEGERS_H
#define ATTUNE_ADDRESS_SPACE_INFER_INTEGERS_H

namespace llvm {
class DataLayout;
class Use;
} // namespace llvm

namespace attune {

class SpaceContext;

/// Whether \p Operand of a binary operator can be neither an address nor the
/// distance to another space.
bool isOffset(const llvm::Use &Operand, SpaceContext &Context);

/// Whether the operator of \p Base, whose other operand is an offset, gives an
/// address again. It could also give the distance from an object's start.
bool staysAnAddress(const llvm::Use &Base, const llvm::DataLayout &Layout);

} // namespace attune

#endif
