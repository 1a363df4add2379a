#ifndef ATTUNE_DRIVER_WORKLIST_H
#define ATTUNE_DRIVER_WORKLIST_H

#include "attune/AbstractAttribute.h"

#include <deque>
#include <functional>
#include <optional>
#include <queue>
#include <random>
#include <vector>

namespace attune {

/// The attributes that await an update. Inputs come before their readers, so an
/// attribute outside a cycle is updated once. A seed makes the order random.
class Worklist {
public:
  explicit Worklist(std::optional<uint64_t> ShuffleSeed) {
    if (ShuffleSeed)
      Shuffle.emplace(*ShuffleSeed);
  }

  bool empty() const { return Ascending.empty() && Others.empty(); }
  size_t size() const { return Ascending.size() + Others.size(); }

  void push(AbstractAttribute &AA) {
    // The rank is unique, so the address never decides.
    Entry New((Shuffle ? (*Shuffle)() << 32 : 0) | AA.rank(), &AA);
    if (Ascending.empty() || Ascending.back() < New)
      Ascending.push_back(New);
    else
      Others.push(New);
  }

  AbstractAttribute &pop() {
    bool IsAscending = Others.empty() ||
                       (!Ascending.empty() && Ascending.front() < Others.top());
    Entry First = IsAscending ? Ascending.front() : Others.top();
    if (IsAscending)
      Ascending.pop_front();
    else
      Others.pop();
    return *First.second;
  }

private:
  using Entry = std::pair<uint64_t, AbstractAttribute *>;

  /// New attributes arrive in order, and need no heap.
  std::deque<Entry> Ascending;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> Others;
  std::optional<std::mt19937_64> Shuffle;
};

} // namespace attune

#endif
