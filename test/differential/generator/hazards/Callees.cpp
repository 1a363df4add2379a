#include "generator/hazards/HazardWriter.h"

#include <fmt/core.h>

using namespace llvm;

namespace attune::fuzz {

void HazardWriter::defineTargets(unsigned Count, const Text &Extra) {
  for (unsigned Number = 0; Number != Count; ++Number) {
    const Home Where =
        Rng.oneOf({Home::NeverInlined, Home::NeverInlined, Home::NeverInlined,
                   Home::ThisFile, Home::Exported});
    define(Number == 2 && Rng.percent(20) ? Home::OtherFile : Where,
           fmt::format("i32 @target.{}(ptr %out, ptr %in)", Number),
           fmt::format(R"(
  %at = getelementptr inbounds i32, ptr %in, i32 {0}
  %word = load i32, ptr %at
  %field = getelementptr inbounds i32, ptr %out, i32 2
  store i32 {0}, ptr %field{1}
  ret i32 %word)",
                       Number + 1, Number == 0 ? Extra : ""));
  }
}

void HazardWriter::indirectCall() {
  defineTargets(3);
  const Text Selected = R"(
  %odd = trunc i32 %lane to i1
  %chosen = select i1 %odd, ptr @target.0, ptr @target.1)";
  auto FromTable = [&]() -> Text {
    const bool Changes = Rng.percent(40);
    Program += fmt::format(
        "@table = internal addrspace(1) {} [4 x ptr] [ptr @target.0, "
        "ptr @target.1, ptr @target.1, ptr @target.0]\n",
        Changes ? "global" : "constant");
    return fmt::format(
        R"(
  %entry.at = getelementptr inbounds ptr, ptr addrspace(1) @table, i32 %lane{}
  %callee = load ptr, ptr addrspace(1) %entry.at)",
        Changes ? "\n  store ptr @target.2, ptr addrspace(1) @table" : "");
  };
  auto Returned = [&] {
    define(homeOfACall(), "ptr @prefer(ptr %usual, i32 %n)", R"(
  %special = icmp eq i32 %n, 2
  %better = select i1 %special, ptr @target.2, ptr %usual
  ret ptr %better)");
    return Selected + "\n  %callee = call ptr @prefer(ptr %chosen, i32 %a)";
  };
  auto InClosure = [&] {
    define(anyHome(), "void @replace(ptr %closure, ptr %by, i32 %n)", R"(
  %special = icmp eq i32 %n, 2
  br i1 %special, label %change, label %done
change:
  store ptr %by, ptr %closure
  br label %done
done:
  ret void)");
    return Selected + variable("closure", "ptr") + R"(
  store ptr %chosen, ptr %closure
  call void @replace(ptr %closure, ptr @target.2, i32 %a)
  %callee = load ptr, ptr %closure)";
  };
  Text Body = arrays() + variable("out", "[4 x i32]");
  Body += Rng.choose<Text>({{1, FromTable}, {1, Returned}, {1, InClosure}});

  const Text Call = "call i32 %callee(ptr %out, ptr %in) convergent";
  define(anyHome(), "i32 @apply(ptr %callee, ptr %out, ptr %in)",
         "\n  %word = " + Call + "\n  ret i32 %word");
  Body += fmt::format("\n  %in = getelementptr inbounds i32, ptr %{}, i32 %b",
                      Rng.oneOf({"data", "tile", "mine"}));
  Body += "\n  %first = " + Call;
  // The address must also serve a call that stays indirect, and a comparison.
  Body += fmt::format(R"(
  %second = call i32 @apply(ptr {}, ptr %out, ptr %tile)
  %is.second = icmp eq ptr %callee, @target.1
  %flag = zext i1 %is.second to i32
  %field = getelementptr inbounds i32, ptr %out, i32 2
  %left = load i32, ptr %field
  %both = mul i32 %first, %second
  %marked = add i32 %both, %flag
  %result = mul i32 %marked, %left)",
                      Rng.oneOf({"%callee", "@target.0"}));
  addKernel("kernel", Body);
}

/// A method may give its object another class.
void HazardWriter::virtualCall() {
  auto Vtable = [](unsigned Number) {
    return fmt::format(
        "ptr addrspacecast (ptr addrspace(1) getelementptr inbounds "
        "(i8, ptr addrspace(1) @vtable.{}, i64 8) to ptr)",
        Number);
  };
  const char *Linkage = Rng.oneOf({"internal", "linkonce_odr"});
  for (unsigned Number = 0; Number != 3; ++Number)
    Program +=
        fmt::format("@vtable.{0} = {1} unnamed_addr addrspace(1) constant "
                    "[2 x ptr] [ptr null, ptr @target.{0}]\n",
                    Number, Linkage);
  defineTargets(3,
                Rng.percent(50) ? "\n  store " + Vtable(1) + ", ptr %out" : "");
  define(anyHome(), "i32 @dispatch(ptr %object, ptr %in)", R"(
  %vtable = load ptr, ptr %object
  %method = load ptr, ptr %vtable
  %word = call i32 %method(ptr %object, ptr %in) convergent
  ret i32 %word)");

  Text Body =
      arrays() + variable("one", "[2 x ptr]") + variable("two", "[2 x ptr]");
  Body += fmt::format(R"(
  store {}, ptr %one
  store {}, ptr %two
  %odd = trunc i32 %lane to i1
  %object = select i1 %odd, ptr %one, ptr %two
  %first = call i32 @dispatch(ptr %object, ptr %tile)
  %second = call i32 @dispatch(ptr %one, ptr %{})
  %scaled = mul i32 %first, 31
  %result = add i32 %scaled, %second)",
                      Vtable(0), Vtable(2), Rng.oneOf({"data", "tile"}));
  addKernel("kernel", Body);
}

} // namespace attune::fuzz
