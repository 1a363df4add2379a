#include "address-space/host/AAHostPointer.h"

#include "address-space/SpaceContext.h"
#include "address-space/host/AAGlobalWrites.h"
#include "address-space/infer/AAPointerSpaces.h"

#include "llvm/IR/Instruction.h"
#include "llvm/IR/LLVMContext.h"

using namespace llvm;

namespace attune {

void AAHostPointer::initialize(Attributor &A) {
  auto &Context = A.context<SpaceContext>();
  const Use &Address = position().operand();
  unsigned Number = Address->getType()->getPointerAddressSpace();
  if (Number == Context.Target.genericSpace()) {
    A.query<AAPointerSpaces>(Context.positionOf(*position().version(), Address),
                             Edge(Edge::Address).label());
    return;
  }
  std::optional<Space> Typed = Context.Target.spaceNumbered(Number);
  AddressSpaces = Typed ? SpaceSet(*Typed) : SpaceSet::Elsewhere;
  addReadFrom(A, AddressSpaces);
}

/// Without synchronization, a write by another lane would be a data race.
bool AAHostPointer::launchMayHaveWritten(Attributor &A) const {
  auto &Context = A.context<SpaceContext>();
  const Version &In = *position().version();
  const Use &Address = position().operand();
  const auto &Reader = *cast<Instruction>(Address.getUser());
  if (Reader.hasMetadata(LLVMContext::MD_invariant_load))
    return false;

  uint32_t Label = Edge(Edge::Foreign).label();
  const auto &Own =
      A.query<AAGlobalWrites>(AAGlobalWrites::before(In, Reader), Label);
  return Own.mayChange(Context, Address) ||
         ((Own.maySynchronize() || Reader.isAtomic()) &&
          A.query<AAGlobalWrites>(AAGlobalWrites::launchOf(In), Label)
              .mayChange(Context, Address));
}

void AAHostPointer::addReadFrom(Attributor &A, SpaceSet Address) {
  auto &Context = A.context<SpaceContext>();
  const Value *Reader = position().operand().getUser();
  // No `lose`: the remark blames the address, or the object's writers.
  if (!Address.isKnown() || Address.has(Space::Shared) ||
      Address.has(Space::Private) || Address.has(Space::Cluster))
    State |= SpaceSet::Unknown;

  for (auto [Memory, Trusted] :
       {std::pair(Space::Constant, Context.TrustsConstantMemory),
        std::pair(Space::Global, Context.TrustsHost)}) {
    if (!Address.has(Memory))
      continue;
    addOwn(Context.initialPointersIn(Memory));
    if (!Trusted)
      lose(cause::HostPointer, Reader);
    else if (Memory == Space::Global && launchMayHaveWritten(A))
      lose(cause::LoadedFromGlobal, Reader);
  }
}

Change AAHostPointer::update(Attributor &A, ChangedInputs Inputs) {
  for (const Dependency *Input : Inputs)
    if (Edge(*Input).kind() == Edge::Address)
      AddressSpaces = Input->input<AAPointerSpaces>().spaces();
  SpaceSet Before = State;
  addReadFrom(A, AddressSpaces);
  return changedIf(State != Before);
}

} // namespace attune
