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

/// Reads a line such as "VmData:  360 kB".
static int64_t bytesIn(const char *File, const std::string &Field) {
  std::ifstream Lines(File);
  for (std::string Line; std::getline(Lines, Line);)
    if (Line.starts_with(Field))
      return std::stoll(Line.substr(Field.size())) * 1024;
  return 0;
}

constexpr const char *OwnStatus = "/proc/self/status";

int64_t peakMemoryBytes() {
  return bytesIn(OwnStatus, "VmHWM:") - bytesIn(OwnStatus, "RssFile:");
}

uint64_t reservedBytes() { return bytesIn(OwnStatus, "VmData:"); }

uint64_t machineMemoryBytes() { return bytesIn("/proc/meminfo", "MemTotal:"); }

} // namespace attune::bench
