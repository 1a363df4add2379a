#ifndef ATTUNE_DRIVER_WORKLIST_H
#define ATTUNE_DRIVER_WORKLIST_H

#include "attune/AbstractAttribute.h"

#include <functional>
#include <optional>
#include <queue>
#include <random>
#include <vector>

namespace attune {

/// The attributes that wait for an update, inputs before their readers, so that
/// one outside a cycle is updated once. Given a seed, the order is random.
class Worklist {
public:
  explicit Worklist(std::optional<uint64_t> ShuffleSeed) {
    if (ShuffleSeed)
      Shuffle.emplace(*ShuffleSeed);
  }

  bool empty() const { return Queue.empty(); }
  size_t size() const { return Queue.size(); }

  void push(AbstractAttribute &AA) {
    // The rank is unique, so the address never decides.
    uint64_t Priority = Shuffle ? (*Shuffle)() << 32 : 0;
    Queue.emplace(Priority | AA.rank(), &AA);
  }

  AbstractAttribute &pop() {
    AbstractAttribute &First = *Queue.top().second;
    Queue.pop();
    return First;
  }

private:
  using Entry = std::pair<uint64_t, AbstractAttribute *>;

  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> Queue;
  std::optional<std::mt19937_64> Shuffle;
};

} // namespace attune

#endif
