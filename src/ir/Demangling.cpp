#include "ir/Demangling.h"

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

std::string readableName(StringRef Symbol) {
  std::string Terminated = Symbol.str();
  ItaniumPartialDemangler Parsed;
  if (!Symbol.starts_with("_Z") || Parsed.partialDemangle(Terminated.c_str()))
    return demangle(Symbol);
  BoundedBuffer Buffer;
  StringRef Name = Parsed.finishDemangle(
      static_cast<itanium_demangle::OutputBuffer *>(&Buffer));
  return Name.size() > MaxLength ? Name.take_front(MaxLength).str() + "..."
                                 : Name.str();
}

} // namespace attune
