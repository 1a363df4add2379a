#include "ir/Demangling.h"

#include "llvm/ADT/Twine.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Demangle/ItaniumDemangle.h"

using namespace llvm;
using itanium_demangle::Node;

namespace attune {

constexpr size_t MaxLength = 1000;

namespace {
struct BoundedBuffer final : itanium_demangle::OutputBuffer {
  bool isFull() const { return getCurrentPosition() > MaxLength; }
  void printLeft(const Node &Part) override {
    if (!isFull())
      OutputBuffer::printLeft(Part);
  }
  void printRight(const Node &Part) override {
    if (!isFull())
      OutputBuffer::printRight(Part);
  }
  ~BoundedBuffer() override { std::free(getBuffer()); }
};
} // namespace

/// LLVM has no bounded printer for the other manglings. Rust's names double
/// only at a back reference.
static bool staysShort(StringRef Symbol) {
  return Symbol.contains("_R") ? Symbol.count('B') <= 12 : Symbol.size() <= 100;
}

std::string readableName(StringRef Symbol) {
  StringRef Bare = Symbol.ltrim('.');
  std::string Terminated = Bare.str();
  ItaniumPartialDemangler Parsed;
  if (!Bare.starts_with('_') || !Bare.ltrim('_').starts_with('Z') ||
      Parsed.partialDemangle(Terminated.c_str()))
    return staysShort(Symbol) ? demangle(Symbol) : Symbol.str();
  BoundedBuffer Buffer;
  StringRef Name = Parsed.finishDemangle(
      static_cast<itanium_demangle::OutputBuffer *>(&Buffer));
  return Name.size() > MaxLength ? (Name.take_front(MaxLength) + "...").str()
                                 : Name.str();
}

} // namespace attune
