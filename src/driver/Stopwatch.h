#ifndef ATTUNE_DRIVER_STOPWATCH_H
#define ATTUNE_DRIVER_STOPWATCH_H

#include <chrono>

namespace attune {

/// Adds the time until the end of its scope to a total.
class Stopwatch {
public:
  explicit Stopwatch(double &Seconds) : Seconds(Seconds) {}
  Stopwatch(const Stopwatch &) = delete;
  Stopwatch &operator=(const Stopwatch &) = delete;
  ~Stopwatch() {
    Seconds += std::chrono::duration<double>(Clock::now() - Start).count();
  }

private:
  using Clock = std::chrono::steady_clock;

  double &Seconds;
  Clock::time_point Start = Clock::now();
};

} // namespace attune

#endif
