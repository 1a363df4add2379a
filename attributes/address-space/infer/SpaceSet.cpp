#include "address-space/infer/SpaceSet.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace attune {

std::string SpaceSet::str() const {
  SmallVector<StringRef> Words;
  for (Space S : AllSpaces)
    if (has(S))
      Words.push_back(nameOf(S));
  for (auto [One, Word] : {std::pair{Unknown, "unknown"},
                           {Elsewhere, "elsewhere"},
                           {Null, "null"},
                           {OutOfBounds, "out of bounds"}})
    if (has(One))
      Words.push_back(Word);
  return "{" + join(Words, ", ") + "}";
}

} // namespace attune
