// A relay is a pointer parameter that a question about a field only passes
// through: back to its callers' operands, or on to its callees' parameters.
//
//   define internal void @shade(ptr %context) {
//     call void @sample(ptr %context)
//
// If a struct has many fields and many functions hand it on, each field would
// need an attribute in each of them. Instead, every relay is summarized once,
// by the few places where its questions end, and they all go straight there.
//
// The spaces are the same either way. But the clone planner needs to see each
// call, so a field on which callers disagree is followed call by call.

#ifndef ATTUNE_ADDRESS_SPACE_INFER_RELAYS_H
#define ATTUNE_ADDRESS_SPACE_INFER_RELAYS_H

#include "attune/Position.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/SmallVector.h"

#include <optional>

namespace attune {

class PointerUses;
struct Step;

class Relays {
public:
  using Ends = llvm::SmallVector<Position, 1>;

  explicit Relays(PointerUses &Uses) : Uses(Uses) {}

  /// If the deep \p Path from \p Param is to skip relays: the pointers that
  /// \p Param comes from.
  std::optional<Ends> sourcesOf(const Position &Param, const Step &Path);
  /// Likewise, the parameters that it goes to and that may be stored through.
  std::optional<Ends> writersOf(const Position &Param, const Step &Path);

  /// From the next solver run on, \p Path skips no relay.
  void followCallByCall(const Step &Path) { CallByCall.insert(&Path); }
  /// Whether a summary may rely on the body of \p V.
  bool mayHaveSkipped(const Version &V) const;
  /// Call it when the versions have changed.
  void forgetSummaries();

private:
  enum Direction : uint8_t { ToSources, ToWriters };
  using Key = std::pair<const Version *, const llvm::Value *>;
  struct Summary {
    /// None if the parameter is no relay, or has too many ends.
    std::optional<Ends> At;
    /// Another relay lies between it and its ends.
    bool Skips = false;
  };

  static Key keyOf(const Position &At) { return {At.version(), &At.value()}; }
  static std::optional<Ends> callersOf(const Position &Param);
  std::optional<Ends> calleesOf(const Position &Param);
  Summary join(const Ends &Neighbours, Direction Way) const;
  const Summary &summaryOf(const Position &Param, Direction Way);
  std::optional<Ends> shortcut(const Position &Param, const Step &Path,
                               Direction Way);

  PointerUses &Uses;
  llvm::DenseMap<Key, Summary> Summaries[2];
  /// The first few paths that were asked of the relays of each source.
  llvm::DenseMap<Key, llvm::SmallPtrSet<const Step *, 2>> Asked;
  llvm::DenseSet<const Step *> CallByCall;
};

} // namespace attune

#endif
