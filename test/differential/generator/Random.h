#ifndef ATTUNE_DIFFERENTIAL_GENERATOR_RANDOM_H
#define ATTUNE_DIFFERENTIAL_GENERATOR_RANDOM_H

#include "llvm/ADT/STLFunctionalExtras.h"

#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <iterator>

namespace attune::fuzz {

/// SplitMix64. Unlike the standard's distributions, it gives the same numbers
/// with every compiler, as long as no call draws in two of its arguments.
class Random {
public:
  explicit Random(uint64_t Seed) : State(Seed) {}

  uint64_t next() {
    uint64_t Bits = State += 0x9E3779B97F4A7C15;
    Bits = (Bits ^ (Bits >> 30)) * 0xBF58476D1CE4E5B9;
    Bits = (Bits ^ (Bits >> 27)) * 0x94D049BB133111EB;
    return Bits ^ (Bits >> 31);
  }

  uint32_t word() { return static_cast<uint32_t>(next()); }
  unsigned below(uint64_t Limit) { return next() % Limit; }
  unsigned between(unsigned Least, unsigned Most) {
    return Least + below(Most - Least + 1);
  }
  bool percent(unsigned Chance) { return below(100) < Chance; }

  template <typename Range> auto pick(const Range &From) {
    assert(std::size(From) != 0 && "nothing to pick from");
    return *std::next(std::begin(From), below(std::size(From)));
  }
  template <typename T> T oneOf(std::initializer_list<T> From) {
    return pick(From);
  }

  template <typename Result> struct Option {
    unsigned Weight;
    llvm::function_ref<Result()> Run;
  };

  /// Runs one of \p Options, with a chance in proportion to its weight.
  template <typename Result = void>
  Result choose(std::initializer_list<Option<Result>> Options) {
    unsigned Total = 0;
    for (const Option<Result> &O : Options)
      Total += O.Weight;
    const Option<Result> *Chosen = Options.begin();
    for (unsigned Rest = below(Total); Rest >= Chosen->Weight; ++Chosen)
      Rest -= Chosen->Weight;
    return Chosen->Run();
  }

private:
  uint64_t State;
};

/// \p Weight if an option applies, and otherwise none.
constexpr unsigned when(bool Applies, unsigned Weight) {
  return Applies ? Weight : 0;
}

} // namespace attune::fuzz

#endif
