// Runs a job in a child process, so that it starts from a fresh heap and its
// crash is only a result.

#ifndef ATTUNE_BENCH_ISOLATION_H
#define ATTUNE_BENCH_ISOLATION_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

#include <cstdint>
#include <string>

namespace attune::bench {

enum class Ending : uint8_t { Done, Failed, Crashed, TimedOut };

struct Outcome {
  Ending How = Ending::Done;
  /// What the job returned, or what went wrong.
  std::string Text;
};

Outcome isolate(llvm::function_ref<llvm::Expected<std::string>()> Job);

/// While it lives, the job times out after \p Seconds of processor time. It
/// crashes if it needs more stack than \p StackBytes, or allocates more than
/// \p HeapBytes. Zero leaves the stack be.
class Limits {
public:
  Limits(double Seconds, uint64_t StackBytes, uint64_t HeapBytes);
  Limits(const Limits &) = delete;
  Limits &operator=(const Limits &) = delete;
  ~Limits();

private:
  uint64_t UsualStackBytes;
  uint64_t UsualDataBytes;
};

} // namespace attune::bench

#endif
