#include "Meters.h"

#include <ctime>
#include <fstream>
#include <string>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace attune::bench {

static double secondsOn(clockid_t Clock) {
  timespec Now{};
  clock_gettime(Clock, &Now);
  return Now.tv_sec + Now.tv_nsec * 1e-9;
}

double processorSeconds() { return secondsOn(CLOCK_THREAD_CPUTIME_ID); }

double wallSeconds() { return secondsOn(CLOCK_MONOTONIC); }

void resetPeakMemory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
  std::ofstream("/proc/self/clear_refs") << "5";
}

int64_t peakMemoryBytes() {
  int64_t Kilobytes = 0;
  std::ifstream Status("/proc/self/status");
  for (std::string Line; std::getline(Status, Line);) {
    if (Line.starts_with("VmHWM:"))
      Kilobytes += std::stoll(Line.substr(Line.find(':') + 1));
    else if (Line.starts_with("RssFile:"))
      Kilobytes -= std::stoll(Line.substr(Line.find(':') + 1));
  }
  return Kilobytes * 1024;
}

} // namespace attune::bench
