#include "generator/hazards/HazardWriter.h"

#include <fmt/core.h>

using namespace llvm;

namespace attune::fuzz {

constexpr const char *ReadOwnWord = R"(
  %element = getelementptr inbounds i32, ptr %pointer, i32 %lane
  %result = load i32, ptr %element)";

HazardWriter::Text HazardWriter::arrays() {
  if (Program.find("@tile =") == Text::npos)
    Program +=
        "@tile = internal addrspace(3) global [16 x i32] undef, align 16\n";
  auto Words = [&] {
    Text Vector;
    for (unsigned Index = 0; Index != 16; ++Index)
      Vector += fmt::format("{}i32 {}", Index ? ", " : "<", Rng.below(1000));
    return Vector + ">";
  };
  Text Body = fmt::format(R"(
  %mine.stack = alloca [16 x i32], align 16{}
  %mine = {} %mine.stack to ptr
  %tile = addrspacecast ptr addrspace(3) @tile to ptr)",
                          Uses.isAMDGPU() ? ", addrspace(5)" : "",
                          Uses.isAMDGPU() ? "addrspacecast ptr addrspace(5)"
                                          : "bitcast ptr");
  for (const char *Array : {"mine", "tile"})
    Body += fmt::format("\n  store <16 x i32> {}, ptr %{}, align 4", Words(),
                        Array);
  return Body;
}

/// Copies the pointer `%left` to `%slot`, in some disguise. Or only something
/// that lies beside it.
HazardWriter::Text HazardWriter::leaveInSlot() {
  const Text AsBits = "\n  %bits = ptrtoint ptr %left to i64";
  const Text InRecord = variable("record", "[3 x ptr]") + R"(
  %second = getelementptr inbounds ptr, ptr %record, i32 1
  store ptr %data, ptr %record
  store ptr %left, ptr %second)";
  const char *Field = Rng.oneOf({"%record", "%second", "%second"});
  auto InHalves = [&] {
    return AsBits + R"(
  %low = trunc i64 %bits to i32
  %shifted = lshr i64 %bits, 32
  %high = trunc i64 %shifted to i32
  %as.float = bitcast i32 %high to float
  %upper = getelementptr inbounds i32, ptr %slot, i32 1
  store i32 %low, ptr %slot
  store float %as.float, ptr %upper)";
  };
  auto ByHelper = [&] {
    define(anyHome(), "void @copy(ptr %to, ptr %from)", R"(
  %words = load <2 x i32>, ptr %from, align 8
  store <2 x i32> %words, ptr %to, align 8
  ret void)");
    return InRecord +
           fmt::format("\n  call void @copy(ptr %slot, ptr {})", Field);
  };
  auto Returned = [&] {
    define(anyHome(), "i64 @handle(ptr %from)", R"(
  %word = load i64, ptr %from
  ret i64 %word)");
    return InRecord + fmt::format(R"(
  %handle = call i64 @handle(ptr {})
  store i64 %handle, ptr %slot)",
                                  Field);
  };
  auto ThroughShared = [&] {
    Program += "@box = internal addrspace(3) global [4 x ptr] undef\n";
    return R"(
  %box = getelementptr inbounds ptr, ptr addrspace(3) @box, i32 %lane
  store ptr %left, ptr addrspace(3) %box)" +
           barrier() + R"(
  %word = load double, ptr addrspace(3) %box
  store double %word, ptr %slot)";
  };
  auto Copied = [&] {
    return InRecord +
           fmt::format(
               "\n  call void @llvm.memcpy.p0.p0.i64(ptr %slot, ptr {}, "
               "i64 8, i1 false)",
               Field);
  };
  auto AsDistance = [&] {
    return AsBits + R"(
  %old = load i64, ptr %slot
  %distance = sub i64 %bits, %old
  %before = atomicrmw add ptr %slot, i64 %distance monotonic)";
  };
  return Rng.choose<Text>(
      {{1, []() -> Text { return "\n  store ptr %left, ptr %slot"; }},
       {1, [&] { return AsBits + "\n  store i64 %bits, ptr %slot"; }},
       {1, InHalves},
       {2, ByHelper},
       {2, Returned},
       {1, ThroughShared},
       {2, Copied},
       {1, AsDistance}});
}

void HazardWriter::addressLeftInGlobalMemory() {
  const Text Data = "ptr addrspacecast (ptr addrspace(1) @data to ptr)";
  Program +=
      fmt::format("@slots = addrspace(1) global [4 x ptr] [{0}, {0}, {0}, "
                  "{0}], align 8 \"outside\"\n",
                  Data);
  Text Body = arrays();
  Body += fmt::format(R"(
  %slot.global = getelementptr inbounds ptr, ptr addrspace(1) @slots, i32 %lane
  %slot = addrspacecast ptr addrspace(1) %slot.global to ptr
  %left = getelementptr inbounds i32, ptr %{}, i32 %b)",
                      Rng.oneOf({"data", "tile", "mine"}));
  Body += leaveInSlot();
  Body +=
      barrier() + fmt::format(R"(
  %pointer = load {} align 8{}
  store {}, ptr %slot)",
                              Rng.oneOf({"ptr, ptr %slot,",
                                         "atomic ptr, ptr %slot monotonic,"}),
                              ReadOwnWord, Data);
  addKernel("kernel", Body);
}

/// Defines the integer %To from %From. Each stays within the first 8 words.
HazardWriter::Text HazardWriter::changeAddress(const Text &From,
                                               const Text &To) {
  auto ByHelper = [&] {
    define(anyHome(), fmt::format("i64 @{}(i64 %address, i64 %term)", To), R"(
  %sum = add i64 %address, %term
  ret i64 %sum)");
    return R"(
  %{1}.other = ptrtoint ptr %{2} to i64
  %{1}.distance = sub i64 %{1}.other, %{0}
  %{1} = call i64 @{1}(i64 %{0}, i64 %{1}.distance))";
  };
  auto Always = [](const char *Lines) { return [=] { return Lines; }; };
  const char *Lines = Rng.choose<const char *>({{1, ByHelper},
                                                {1, Always(R"(
  %{1}.other = ptrtoint ptr %{2} to i64
  %{1}.mask = xor i64 %{1}.other, %{0}
  %{1}.index = zext i32 %b to i64
  %{1}.picks = icmp ult i64 %{1}.index, 2
  %{1}.term = select i1 %{1}.picks, i64 %{1}.mask, i64 0
  %{1} = xor i64 %{0}, %{1}.term)")},
                                                {3, Always(R"(
  %{1}.bumped = add i64 %{0}, 7
  %{1} = and i64 %{1}.bumped, -8)")},
                                                {3, Always(R"(
  %{1}.shifted = lshr i64 %{0}, 1
  %{1}.bit = and i64 %{1}.shifted, 4
  %{1} = xor i64 %{0}, %{1}.bit)")},
                                                {3, Always(R"(
  %{1}.wide = zext i32 %a to i64
  %{1}.tag = shl i64 %{1}.wide, 56
  %{1}.tagged = or i64 %{0}, %{1}.tag
  %{1} = and i64 %{1}.tagged, 72057594037927935)")},
                                                {3, Always(R"(
  %{1}.index = lshr i32 %b, 1
  %{1}.wide = sext i32 %{1}.index to i64
  %{1}.offset = shl i64 %{1}.wide, 2
  %{1} = add i64 %{0}, %{1}.offset)")}});
  return fmt::format(fmt::runtime(Lines), From, To,
                     Rng.oneOf({"data", "tile", "mine"}));
}

void HazardWriter::addressAsInteger() {
  Text Body = arrays();
  Body += Rng.percent(25) ? "\n  %bits.0 = load i64, ptr %links"
                          : fmt::format("\n  %bits.0 = ptrtoint ptr %{} to i64",
                                        Rng.oneOf({"data", "tile", "mine"}));
  const unsigned Steps = Rng.between(1, 3);
  for (unsigned Step = 0; Step != Steps; ++Step)
    Body += changeAddress(fmt::format("bits.{}", Step),
                          fmt::format("bits.{}", Step + 1));
  define(anyHome(), "i32 @fetch(ptr %view, i32 %lane)",
         Twine(R"(
  %address = load i64, ptr %view
  %pointer = inttoptr i64 %address to ptr)") +
             ReadOwnWord + "\n  ret i32 %result");
  Body += variable("view", "i64") + fmt::format(R"(
  store i64 %bits.{}, ptr %view
  %result = call i32 @fetch(ptr %view, i32 %lane))",
                                                Steps);
  addKernel("kernel", Body);
}

void HazardWriter::pointerPickedByLiteral() {
  define(homeOfACall(), "ptr @arena(ptr %team, i32 %level)",
         Rng.oneOf({R"(
  %at = getelementptr inbounds ptr, ptr %team, i32 %level
  %picked = load ptr, ptr %at
  ret ptr %picked)",
                    R"(
  %second = getelementptr inbounds ptr, ptr %team, i32 1
  %fast = load ptr, ptr %team
  %slow = load ptr, ptr %second
  %is.fast = icmp eq i32 %level, 0
  %picked = select i1 %is.fast, ptr %fast, ptr %slow
  ret ptr %picked)"}));
  Text Body = arrays() + variable("team", "[2 x ptr]");
  Body += fmt::format(R"(
  %second = getelementptr inbounds ptr, ptr %team, i32 1
  store ptr %{}, ptr %team
  store ptr %data, ptr %second
  %odd = and i32 %a, 1
  %sum.0 = add i32 0, 0)",
                      Rng.oneOf({"tile", "mine"}));
  for (unsigned Call = 0; Call != 3; ++Call)
    Body +=
        fmt::format(R"(
  %pointer.{0} = call ptr @arena(ptr %team, i32 {2})
  %word.{0} = load i32, ptr %pointer.{0}
  %scaled.{0} = mul i32 %sum.{0}, 31
  %sum.{1} = add i32 %scaled.{0}, %word.{0})",
                    Call, Call + 1, Rng.oneOf({"0", "0", "1", "1", "%odd"}));
  addKernel("kernel", Body + "\n  %result = add i32 %sum.3, %lane");
}

void HazardWriter::fieldOfMergedPointer() {
  Text Body = arrays();
  const char *Other = Rng.oneOf({"data", "mine"});
  Body += fmt::format(
      R"(
  %low = icmp ult i32 %lane, %b
  br i1 %low, label %other, label %merge
other:
  store i32 %a, ptr %mine
  br label %merge
merge:
  %state = phi ptr [ %tile, %entry ], [ %{}, %other ]
  %field = getelementptr inbounds i32, ptr %state, i32 1{}
  %result = load i32, ptr %field)",
      Other,
      Rng.oneOf(
          {"", "", "\n  store <2 x i32> splat (i32 9), ptr %tile, align 4"}));
  addKernel("kernel", Body);
}

/// The first kernel only reads its buffer. The second may write what it passes.
void HazardWriter::bufferReadInHelper() {
  define(homeOfACall(), "i32 @peek(ptr %pointer, i32 %lane)",
         Twine(ReadOwnWord) + "\n  ret i32 %result");
  define(homeOfACall(), "i32 @relay(ptr %pointer, i32 %lane)", R"(
  %result = call i32 @peek(ptr %pointer, i32 %lane)
  ret i32 %result)");
  addKernel("first", "\n  %result = call i32 @relay(ptr %data, i32 %b)");
  define(homeOfACall(), "void @poke(ptr %pointer, i32 %lane)", R"(
  %element = getelementptr inbounds i32, ptr %pointer, i32 %lane
  store i32 %lane, ptr %element
  ret void)");
  const char *Passed = Rng.oneOf({"%data", "%written", "%either"});
  addKernel("second", fmt::format(R"(
  %written = addrspacecast ptr addrspace(1) @results to ptr
  %odd = trunc i32 %a to i1
  %either = select i1 %odd, ptr %data, ptr %written
  call void @poke(ptr %written, i32 %lane)
  %result = call i32 @{}(ptr {}, i32 %lane))",
                                  Rng.oneOf({"peek", "relay"}), Passed));
}

} // namespace attune::fuzz
