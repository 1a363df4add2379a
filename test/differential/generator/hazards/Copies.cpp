#include "generator/hazards/HazardWriter.h"

#include <fmt/core.h>

using namespace llvm;

namespace attune::fuzz {

Home HazardWriter::homeOfACall() {
  return Rng.oneOf({Home::NeverInlined, Home::NeverInlined, Home::Exported});
}

/// Defines %Name as the address of word \p Index at %Base.
static std::string word(StringRef Name, StringRef Base, uint64_t Index) {
  return fmt::format("\n  %{} = getelementptr inbounds i32, ptr %{}, i32 {}",
                     Name.str(), Base.str(), Index);
}

/// Defines %Name, a variable of \p Count words that differ from each other.
HazardWriter::Text HazardWriter::numbered(const Text &Name, unsigned Count) {
  Text Body = variable(Name, fmt::format("[{} x i32]", Count));
  for (unsigned Index = 0; Index != Count; ++Index)
    Body += word(fmt::format("{}.{}", Name, Index), Name, Index) +
            fmt::format(R"(
  %{0}.start.{1} = add i32 %lane, {2}
  store i32 %{0}.start.{1}, ptr %{0}.{1})",
                        Name, Index, Rng.below(1000));
  return Body;
}

/// Defines %Name from \p First and all \p Count words of a `numbered` %Object.
static std::string digest(StringRef Name, StringRef First, StringRef Object,
                          unsigned Count) {
  std::string Body;
  std::string Sum = First.str();
  for (unsigned Index = 0; Index != Count; ++Index) {
    Body += fmt::format(R"(
  %{0}.word.{2} = load i32, ptr %{1}.{2}
  %{0}.scaled.{2} = mul i32 {3}, 31
  %{0}.{2} = add i32 %{0}.scaled.{2}, %{0}.word.{2})",
                        Name.str(), Object.str(), Index, Sum);
    Sum = fmt::format("%{}.{}", Name.str(), Index);
  }
  return Body + fmt::format("\n  %{} = add i32 {}, 0", Name.str(), Sum);
}

/// Reads of %in and writes of %out, in some order.
HazardWriter::Text HazardWriter::readsAndWrites() {
  Text Body;
  Text Last = "%n";
  for (unsigned Step = 0, Steps = Rng.between(2, 5); Step != Steps; ++Step) {
    bool Reads = Step == 0 || (Step + 1 != Steps && Rng.percent(50));
    Body +=
        word(fmt::format("at.{}", Step), Reads ? "in" : "out", Rng.below(3));
    Body += fmt::format(fmt::runtime(Reads ? R"(
  %read.{0} = load i32, ptr %at.{0}
  %value.{0} = xor i32 %read.{0}, {1})"
                                           : R"(
  %value.{0} = mul i32 {1}, 3
  store i32 %value.{0}, ptr %at.{0})"),
                        Step, Last);
    Last = fmt::format("%value.{}", Step);
  }
  return Body;
}

void HazardWriter::inputThatIsAlsoOutput() {
  const Text Parameters = "(ptr %in, ptr %out, i32 %n)";
  define(homeOfACall(), "void @mix" + Parameters,
         readsAndWrites() + "\n  ret void");
  const Text Call = word("from", "in", Rng.below(2)) +
                    word("to", "out", Rng.below(2)) +
                    "\n  call void @mix(ptr %from, ptr %to, i32 %n)";
  const Text Twice = fmt::format(R"(
  br label %loop
loop:
  %first = phi i1 [ true, %entry ], [ false, %loop ]{}
  br i1 %first, label %loop, label %done
done:)",
                                 Call);
  define(homeOfACall(), "void @outer" + Parameters,
         Rng.oneOf({Call, Call, Twice, Call + readsAndWrites()}) +
             "\n  ret void");

  Text Body = numbered("x", 6);
  Body += fmt::format("\n  call void @{}(ptr %x.{}, ptr %x.{}, i32 %a)",
                      Rng.oneOf({"mix", "outer"}), Rng.below(3), Rng.below(3));
  addKernel("kernel", Body + digest("result", "0", "x", 6));
}

void HazardWriter::structPassedByValue() {
  const unsigned Count = Rng.oneOf({3U, 12U, 20U, 20U});
  // A `byval` parameter is in the space of allocas.
  const Text Pointer = Uses.isAMDGPU() ? "ptr addrspace(5)" : "ptr";
  const Text ByValue =
      fmt::format("{} byval([{} x i32]) align 4", Pointer, Count);
  const Text Generic =
      Uses.isAMDGPU()
          ? "\n  %copy = addrspacecast ptr addrspace(5) %passed to ptr"
          : word("copy", "passed", 0);

  const Text Read = R"(
  %at = getelementptr inbounds i32, ptr %copy, i32 %i
  %read = load i32, ptr %at)";
  const Text Change = "\n  store i32 %i, ptr %at.0";
  define(homeOfACall(), "i32 @element(ptr %copy, i32 %i)",
         word("at.0", "copy", 0) + (Rng.percent(40) ? Change : "") + Read +
             "\n  ret i32 %read");
  define(homeOfACall(), "i32 @last(" + ByValue + " %passed)",
         Generic + word("at", "copy", Count - 1) +
             "\n  %read = load i32, ptr %at\n  ret i32 %read");
  const Text Reads = Rng.oneOf<Text>(
      {Read, Read, "\n  %read = call i32 @element(ptr %copy, i32 %i)",
       "\n  %read = load i32, ptr %at.0",
       "\n  %read = call i32 @last(" + ByValue + " %passed)"});
  define(homeOfACall(), "i32 @use(" + ByValue + " %passed, ptr %other, i32 %i)",
         Generic + word("at.0", "copy", 0) + R"(
  %reached = load ptr, ptr %other
  store i32 77, ptr %reached)" +
             (Rng.percent(20) ? Change : "") + Reads + "\n  ret i32 %read");
  define(homeOfACall(),
         "i32 @use_beside(" + ByValue +
             " %passed, ptr captures(none) %other, i32 %i)",
         Generic + word("at.0", "copy", 0) + "\n  store i32 78, ptr %other" +
             Reads + "\n  ret i32 %read");

  Text Body = numbered("x", Count);
  Body += numbered("y", 1) + variable("link", "ptr");
  const char *Changed = Rng.oneOf({"x", "y"});
  const char *Passed = Uses.isAMDGPU() ? "%x.stack" : "%x";
  Body += "\n  %i = and i32 %b, 1";
  if (Rng.percent(50))
    Body += fmt::format(R"(
  store ptr %{}, ptr %link
  %got = call i32 @use({} {}, ptr %link, i32 %i))",
                        Changed, ByValue, Passed);
  else
    Body += fmt::format(R"(
  %spare = call i32 @use_beside({1} {2}, ptr %y, i32 %i)
  %again = call i32 @use_beside({1} {2}, ptr %{0}, i32 %i)
  %got = sub i32 %again, %spare)",
                        Changed, ByValue, Passed);
  // SROA would hide a write to the source by forwarding its old words.
  if (Rng.percent(50))
    Body += R"(
  %late.at = getelementptr inbounds i32, ptr %x, i32 %i
  %late = load i32, ptr %late.at
  %both = xor i32 %got, %late)";
  else
    Body += "\n  %both = add i32 %got, 0";
  addKernel("kernel", Body + digest("result", "%both", "x", Count));
}

void HazardWriter::optionalOutput() {
  define(Home::NeverInlined, "i32 @measure(ptr %out, i32 %n)",
         fmt::format(R"(
  %wanted = icmp {}
write:
  %old = {}
  %new = add i32 %old, %n
  store i32 %new, ptr %out
  ret i32 1
skip:
  ret i32 2)",
                     Rng.oneOf({"ne ptr %out, null\n  br i1 %wanted, label "
                                "%write, label %skip",
                                "eq ptr null, %out\n  br i1 %wanted, label "
                                "%skip, label %write"}),
                     Rng.oneOf({"load i32, ptr %out", "add i32 %n, 5"})),
         // Without a clone, the calls that pass null share the converted body.
         "noduplicate");
  define(Home::NeverInlined, "i32 @forward(ptr %out, i32 %n)", R"(
  %which = call i32 @measure(ptr %out, i32 %n)
  ret i32 %which)",
         "noduplicate");

  Text Body = numbered("x", 2);
  Text Sum = "0";
  for (unsigned Call = 0; Call != 3; ++Call) {
    Body += fmt::format(R"(
  %which.{0} = call i32 @{1}(ptr {2}, i32 %a)
  %shifted.{0} = shl i32 {3}, 2
  %all.{0} = or i32 %shifted.{0}, %which.{0})",
                        Call, Rng.oneOf({"measure", "forward"}),
                        Rng.oneOf({"null", "null", "%x.0", "%x.1"}), Sum);
    Sum = fmt::format("%all.{}", Call);
  }
  addKernel("kernel", Body + digest("result", Sum, "x", 2));
}

/// As Rust returns an `Option`: a tag, and a payload that is copied as bytes.
void HazardWriter::resultCopiedAsBytes() {
  define(homeOfACall(), "void @find(ptr %out, ptr %from, i32 %n)", R"(
  store i32 %n, ptr %out
  %none = icmp eq i32 %n, 0
  br i1 %none, label %done, label %some
some:
  %payload = getelementptr inbounds i8, ptr %out, i32 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %payload, ptr align 8 %from, i64 8, i1 false)
  br label %done
done:
  ret void)");
  const bool HoldsPointer = Rng.percent(50);
  Text Body = variable("option", "[16 x i8]") + variable("moved", "[8 x i8]");
  Body += word("payload", "option", 2);
  Body += fmt::format(R"(
  store {}, ptr %payload
  call void @find(ptr %option, ptr %{}, i32 %a))",
                      HoldsPointer ? "ptr %data" : "i64 9",
                      HoldsPointer ? "links" : "data");
  const bool IsMoved = Rng.percent(25);
  if (IsMoved)
    Body += R"(
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %moved, ptr align 8 %payload, i64 8, i1 false))";
  const char *Place = IsMoved ? "moved" : "payload";
  Body += HoldsPointer ? fmt::format("\n  %at = load ptr, ptr %{}", Place)
                       : word("at", Place, Rng.below(2));
  addKernel("kernel", Body + R"(
  %found = load i32, ptr %at
  %tag = load i32, ptr %option
  %result = add i32 %found, %tag)");
}

} // namespace attune::fuzz
