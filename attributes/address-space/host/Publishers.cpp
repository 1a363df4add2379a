#include "address-space/host/Publishers.h"

#include "address-space/SpaceContext.h"
#include "address-space/host/AAGlobalWrites.h"
#include "ir/Remarks.h"

using namespace llvm;

namespace attune {

const Value *Publishers::ownPublisherOf(const AbstractAttribute &Writes) {
  auto [Entry, IsNew] = Own.try_emplace(&Writes);
  if (IsNew)
    Entry->second = Writes.as<AAGlobalWrites>()->ownPublisher(A);
  return Entry->second;
}

std::string Publishers::describe(const AbstractAttribute &Load) {
  // The lane's own earlier writes come before those of the whole launch.
  const AAGlobalWrites *Blamed = nullptr;
  for (const Dependency &Input : Load.inputs())
    if (const auto *Writes = Input.input().as<AAGlobalWrites>();
        Writes && (!Blamed || Writes->position().isValue()) &&
        Writes->mayChange(A.context<SpaceContext>(), Load.position().operand()))
      Blamed = Writes;
  if (!Blamed)
    return "";

  const Value *Found = ownPublisherOf(Search.of(
      *Blamed,
      [&](const AbstractAttribute &AA) {
        return ownPublisherOf(AA) != nullptr;
      },
      [](const Dependency &Input) {
        const auto *Writes = Input.input().as<AAGlobalWrites>();
        return Writes && Writes->mayPublish();
      }));
  if (!Found)
    return "";
  return (isa<Function>(Found) ? "an unknown caller of " : "") +
         describeValue(Found);
}

} // namespace attune
