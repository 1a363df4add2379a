#ifndef ATTUNE_DRIVER_CURVERECORDER_H
#define ATTUNE_DRIVER_CURVERECORDER_H

#include "attune/Report.h"

#include <cstddef>

namespace attune {

/// Samples a solver run of any length evenly, in bounded space.
class CurveRecorder {
public:
  /// Call it before each update.
  void record(const Progress &Now) {
    if (Now.Updates & (Stride - 1))
      return;
    if (Points.size() == MaxPoints) {
      for (size_t Kept = 0; Kept != MaxPoints / 2; ++Kept)
        Points[Kept] = Points[2 * Kept];
      Points.resize(MaxPoints / 2);
      Stride *= 2;
    }
    Points.push_back(Now);
  }

  const std::vector<Progress> &points() const { return Points; }

private:
  static constexpr size_t MaxPoints = 128;

  std::vector<Progress> Points;
  uint64_t Stride = 1;
};

} // namespace attune

#endif
