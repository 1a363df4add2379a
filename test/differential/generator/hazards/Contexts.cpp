#include "generator/hazards/HazardWriter.h"

#include <fmt/core.h>

using namespace llvm;

namespace attune::fuzz {

/// Defines %Name, a struct whose fields point to the arrays of `arrays`.
HazardWriter::Text HazardWriter::context(const Text &Name, unsigned Fields) {
  Text Body = variable(Name, fmt::format("[{} x ptr]", Fields));
  for (unsigned Field = 0; Field != Fields; ++Field)
    Body += fmt::format(
        R"(
  %{0}.{1} = getelementptr inbounds ptr, ptr %{0}, i32 {1}
  store ptr {2}, ptr %{0}.{1})",
        Name, Field, Rng.oneOf({"%data", "%data", "%data", "%tile", "%mine"}));
  return Body;
}

/// It calls deeper levels, may overwrite a field, and reads some.
void HazardWriter::defineLevel(unsigned Level, unsigned Levels,
                               unsigned Fields) {
  const bool IsLast = Level + 1 == Levels;
  Text Body = "\n  %sum0 = add i32 0, 1";
  unsigned Terms = 0;
  auto Add = [&](const Text &Term) {
    Body += fmt::format(R"(
  %term{0} = {2}
  %sum{1} = add i32 %sum{0}, %term{0})",
                        Terms, Terms + 1, Term);
    ++Terms;
  };
  if (Level > 1 && Rng.percent(30))
    Body += fmt::format(R"(
  %written = getelementptr inbounds ptr, ptr %context, i32 {}
  store ptr %other, ptr %written)",
                        Rng.below(Fields));
  for (unsigned Next = Level + 1; Next != Levels; ++Next)
    if (Next == Level + 1 || Rng.percent(25))
      Add(fmt::format("call i32 @level.{}(ptr %context, ptr %other)", Next));
  for (unsigned Field = 0; Field != Fields; ++Field) {
    if (!Rng.percent(IsLast ? 90 : 10))
      continue;
    Body += fmt::format(R"(
  %field{0} = getelementptr inbounds ptr, ptr %context, i32 {0}
  %pointer{0} = load ptr, ptr %field{0})",
                        Field);
    Add(fmt::format("load i32, ptr %pointer{}", Field));
  }
  // Another file could not call the internal levels below it.
  define(Rng.percent(90)
             ? Home::NeverInlined
             : Rng.oneOf({Home::Exported, Home::ThisFile,
                          IsLast ? Home::OtherFile : Home::Exported}),
         fmt::format("i32 @level.{}(ptr %context, ptr %other)", Level),
         Body + fmt::format("\n  ret i32 %sum{}", Terms));
}

void HazardWriter::contextHandedOn() {
  const unsigned Fields = 10 + Rng.below(8);
  const unsigned Levels = 3 + Rng.below(4);
  for (unsigned Level = 0; Level != Levels; ++Level)
    defineLevel(Level, Levels, Fields);
  Text Body = arrays();
  Body += context("one", Fields);
  Body += context("two", Fields);
  const char *Other = Rng.oneOf({"%data", "%tile", "%mine"});
  const char *Second = Rng.oneOf({"%one", "%two"});
  addKernel("kernel", Body + fmt::format(R"(
  %first = call i32 @level.0(ptr %one, ptr {0})
  %second = call i32 @level.{1}(ptr {2}, ptr {0})
  %result = add i32 %first, %second)",
                                         Other, Rng.below(Levels), Second));
}

} // namespace attune::fuzz
