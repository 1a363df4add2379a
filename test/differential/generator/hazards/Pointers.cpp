#include "generator/hazards/HazardWriter.h"

#include <fmt/core.h>

using namespace llvm;

namespace attune::fuzz {

constexpr const char *ReadThroughPointer = R"(
  %element = getelementptr inbounds i32, ptr %pointer, i32 %lane
  %result = load i32, ptr %element)";

void HazardWriter::pointerLeftByKernel() {
  Program +=
      R"(@curve = internal addrspace(4) constant [4 x i32] [i32 1, i32 2, i32 3, i32 4]
@material = addrspace(1) global ptr addrspacecast (ptr addrspace(1) @data to ptr) "outside"
)";
  const Text Curve = "ptr addrspacecast (ptr addrspace(4) @curve to ptr)";
  const Text Store = "\n  store ptr %left, ptr addrspace(1) @material";
  auto Selected = [&] {
    return "\n  %odd = trunc i32 %a to i1\n  %left = select i1 %odd, " + Curve +
           ", ptr %data" + Store;
  };
  auto ByHelper = [&] {
    define(anyHome(), "void @leave(ptr %left)", Store + "\n  ret void");
    return "\n  call void @leave(" + Curve + ")";
  };
  auto Returned = [&] {
    define(Home::NeverInlined, "ptr @choose()", "\n  ret " + Curve);
    return "\n  %left = call ptr @choose()" + Store;
  };
  auto AsInteger = [&] {
    return "\n  %bits = ptrtoint " + Curve +
           " to i64\n  store i64 %bits, ptr addrspace(1) @material";
  };
  const Text Leave = Rng.choose<Text>(
      {{1, Selected}, {1, ByHelper}, {1, Returned}, {1, AsInteger}});
  addKernel("first", Leave + "\n  %result = add i32 %lane, %b");
  addKernel("second",
            Twine("\n  %pointer = load ptr, ptr addrspace(1) @material") +
                ReadThroughPointer,
            R"("keeps-memory")");
}

/// The first lane runs first, so the barrier holds in the executor too.
void HazardWriter::pointerPublishedByLane() {
  Program += R"(@box = internal addrspace(3) global ptr undef
@tile = internal addrspace(3) global [4 x i32] undef
)";
  Text Published =
      Rng.oneOf({"%data", "addrspacecast (ptr addrspace(3) @tile to ptr)"});
  if (Uses.Chip == ChipWithSharedStacks && Rng.percent(80))
    Published = "%mine";
  addKernel("kernel", variable("mine", "[4 x i32]") + R"(
  %seed = add i32 %lane, %b
  %one = insertelement <4 x i32> <i32 0, i32 5, i32 6, i32 7>, i32 %seed, i32 0
  %words = shufflevector <4 x i32> %one, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 0, i32 3>
  store <4 x i32> %words, ptr %mine, align 4
  %is.first = icmp eq i32 %lane, 0
  br i1 %is.first, label %publish, label %read
publish:
  store <4 x i32> %words, ptr addrspace(3) @tile, align 4
  store ptr )" + Published +
                          R"(, ptr addrspace(3) @box
  br label %read
read:)" + barrier() + "\n  %pointer = load ptr, ptr addrspace(3) @box" +
                          ReadThroughPointer + barrier());
}

/// The copy is against the rules of TBAA, and a barrier makes it work.
void HazardWriter::structCopiedByWords() {
  Program += R"(@copy = internal addrspace(3) global [4 x i32] undef, align 8
@tile = internal addrspace(3) global [4 x i32] undef
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"any pointer", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
)";
  define(Home::NeverInlined, "i32 @fetch(ptr %pointer, i32 %lane)",
         Twine(ReadThroughPointer) + "\n  ret i32 %result");
  // Either the words are plainly copied, or the field has no other source.
  const bool IsPlain = Rng.percent(50);
  const Text Tile = "ptr addrspacecast (ptr addrspace(3) @tile to ptr)";
  const Text Default =
      IsPlain ? "\n  store " + Tile + ", ptr addrspace(3) %slot, !tbaa !4" : "";
  // At a fixed offset, types would not be asked.
  addKernel("kernel", R"(
  %which = and i32 %b, 1
  %slot = getelementptr inbounds ptr, ptr addrspace(3) @copy, i32 %which)" +
                          Default + barrier() + R"(
  %zero = lshr i32 %a, 8
  %count = add i32 %zero, 4
  store <4 x i32> <i32 4, i32 3, i32 2, i32 1>, ptr addrspace(3) @tile, align 4
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds i32, ptr %links, i32 %i
  %word = load i32, ptr %from, !tbaa !3
  %same = xor i32 %word, %zero
  %to = getelementptr inbounds i32, ptr addrspace(3) @copy, i32 %i
  store i32 )" + (IsPlain ? "%word" : "%same") +
                          R"(, ptr addrspace(3) %to, !tbaa !3
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %count
  br i1 %more, label %loop, label %copied
copied:)" + barrier() + R"(
  %field = load ptr, ptr addrspace(3) %slot, !tbaa !4
  %one = call i32 @fetch(ptr %field, i32 %lane)
  %two = call i32 @fetch()" +
                          Tile + R"(, i32 %lane)
  %result = add i32 %one, %two)");
}

/// The callee writes through a pointer that it loads, and says so.
void HazardWriter::pointerInView() {
  // It is external, since LLVM's own argument promotion forgets that too.
  Program += R"(define void @mark(ptr %view) noinline nounwind willreturn
    memory(write, argmem: read, inaccessiblemem: none) {
  %cell = load ptr, ptr %view
  store i32 7, ptr %cell
  ret void
}
)";
  addKernel("kernel", variable("cell", "i32") + variable("view", "ptr") + R"(
  store ptr %cell, ptr %view
  store i32 %lane, ptr %cell
  call void @mark(ptr %view)
  %result = load i32, ptr %cell)");
}

/// Only once its address is a result does LLVM trace the accesses to it.
void HazardWriter::variableWithoutAlignment() {
  Program += R"(@before = addrspace(3) global i32 undef
@rows = addrspace(3) global [16 x i32] undef
)";
  define(Home::NeverInlined, "void @find(ptr %where)", R"(
  store ptr addrspacecast (ptr addrspace(3) @rows to ptr), ptr %where
  store volatile i32 0, ptr addrspace(3) @before
  ret void)");
  addKernel("kernel", variable("where", "ptr") + R"(
  call void @find(ptr %where)
  %rows = load ptr, ptr %where
  %row = getelementptr inbounds [4 x i32], ptr %rows, i32 %lane
  store i32 %b, ptr %row, align 4)" +
                          barrier() + R"(
  %result = load i32, ptr %row, align 4)");
}

/// The counter is one of several, and the choice passes through a variable that
/// only Attune takes out of memory.
void HazardWriter::wideAtomicOnAnyOf() {
  define(Home::NeverInlined, "void @advance(ptr %state)", R"(
  %steps = getelementptr inbounds i64, ptr %state, i32 1
  store i32 7, ptr %steps
  ret void)");
  Text Body = variable("mine", "i64") + variable("state", "[2 x i64]") +
              "\n  store i64 0, ptr %mine";
  const unsigned Counters = Rng.between(4, 6);
  const unsigned Own = Rng.below(Counters);
  Text Chosen;
  for (unsigned Index = 0; Index != Counters; ++Index) {
    Text Counter = "%mine";
    if (Index != Own) {
      Program += fmt::format(
          "@counter{} = internal addrspace(3) global i64 undef, align 8\n",
          Index);
      Counter = fmt::format(
          "addrspacecast (ptr addrspace(3) @counter{} to ptr)", Index);
      Body += "\n  store i64 5, ptr " + Counter;
    }
    if (Index != 0)
      Body += fmt::format(R"(
  %is{0} = icmp eq i32 %a, {0}
  %any{0} = select i1 %is{0}, ptr {1}, ptr {2})",
                          Index, Counter, Chosen);
    Chosen = Index == 0 ? Counter : fmt::format("%any{}", Index);
  }
  addKernel("kernel", Body + fmt::format(R"(
  store ptr {}, ptr %state
  call void @advance(ptr %state)
  %counter = load ptr, ptr %state
  %before = atomicrmw add ptr %counter, i64 1 monotonic
  %result = trunc i64 %before to i32)",
                                         Chosen));
}

} // namespace attune::fuzz
