#ifndef ATTUNE_DIFFERENTIAL_GENERATOR_HAZARDS_HAZARDS_H
#define ATTUNE_DIFFERENTIAL_GENERATOR_HAZARDS_HAZARDS_H

#include "generator/Dialect.h"

#include <string>

namespace attune::fuzz {

/// A small program as text, around patterns that are right until a transform
/// and a later pass or the back end meet in them. It has no triple yet.
std::string generateHazards(const Dialect &Uses, Random &Rng);

} // namespace attune::fuzz

#endif
