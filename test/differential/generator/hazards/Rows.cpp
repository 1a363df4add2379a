#include "generator/hazards/HazardWriter.h"

#include <fmt/core.h>

using namespace llvm;

namespace attune::fuzz {

/// `@count` numbers the 48 words at its operand.
void HazardWriter::defineCount() {
  define(Home::NeverInlined, "void @count(ptr %to)", R"(
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds i32, ptr %to, i32 %i
  %next = add i32 %i, 1
  store i32 %next, ptr %at
  %more = icmp ult i32 %next, 48
  br i1 %more, label %loop, label %done
done:
  ret void)");
}

/// Defines %Name, the generic address of at least 48 words that have values.
HazardWriter::Text HazardWriter::object(const Text &Name) {
  const Text Type = fmt::format("[{} x i32]", 48 + Rng.below(5));
  const Text Fill = fmt::format("\n  call void @count(ptr %{})", Name);
  auto Local = [&]() -> Text {
    Text Declaration = variable(Name, Type);
    Declaration.replace(Declaration.find("align 8"), 7, "align 4");
    return Declaration + Fill;
  };
  auto Shared = [&]() -> Text {
    Program += fmt::format("@{} = {} addrspace(3) global {} undef, align {}\n",
                           Name, Rng.oneOf({"internal", "internal", ""}), Type,
                           Rng.oneOf({4, 4, 8}));
    // Each lane writes the same values.
    return fmt::format("\n  %{0} = addrspacecast ptr addrspace(3) @{0} to ptr",
                       Name) +
           Fill + barrier();
  };
  auto FromHost = [&]() -> Text {
    return fmt::format("\n  %{} = getelementptr i8, ptr %data, i32 0", Name);
  };
  return Rng.choose<Text>({{4, Local}, {4, Shared}, {1, FromHost}});
}

/// Defines %Name, at most 28 words into %Object.
HazardWriter::Text HazardWriter::row(const Text &Name, const Text &Object) {
  return fmt::format(R"(
  %{0}.index = {2}
  %{0}.start = getelementptr inbounds [{3} x i32], ptr %{1}, i32 %{0}.index
  %{0} = getelementptr inbounds i32, ptr %{0}.start, i32 {4})",
                     Name, Object,
                     Rng.oneOf({"add i32 %lane, 0", "and i32 %a, 2",
                                "or i32 %b, 1", "and i32 %lane, 0"}),
                     Rng.oneOf({1, 2, 3, 4, 4, 4, 8}),
                     Rng.oneOf({0, 0, 0, 1, 2, 4}));
}

/// The usual dispatch to a fast path, by a test of the address. The executor
/// aligns nothing further than it must, so both ways are taken.
void HazardWriter::alignmentTestedAtRunTime() {
  defineCount();
  define(Home::NeverInlined, "i32 @pair(ptr %p)", R"(
  %q = getelementptr inbounds i32, ptr %p, i32 1
  %x = load i32, ptr %p, align 4
  %y = load i32, ptr %q, align 4
  %sum = add i32 %x, %y
  ret i32 %sum)");
  const Text Inner = fmt::format(R"(
  %inner = getelementptr inbounds i32, ptr %row, i32 {}
  %sum = call i32 @pair(ptr %inner)
  ret i32 %sum)",
                                 Rng.oneOf({1, 1, 2}));
  define(Home::NeverInlined, "i32 @fast(ptr align 16 %row)", Inner);
  // It reads the same words, but does not spoil what is known of @pair.
  Text Alone = Inner;
  Alone.replace(Alone.find("@pair"), 5, "@any_pair");
  define(Home::NeverInlined, "i32 @slow(ptr %row)", Alone);
  define(Home::NeverInlined, "i32 @any_pair(ptr %p)", R"(
  %words = load <2 x i32>, ptr %p, align 4
  %sum = call i32 @llvm.vector.reduce.add.v2i32(<2 x i32> %words)
  ret i32 %sum)");
  // The first object of a space is aligned to anything.
  Text Words = object("before");
  Words += object("words");
  addKernel("kernel", Words + fmt::format(R"(
  %first = call i32 @pair(ptr %words)
  %row = getelementptr inbounds i32, ptr %words, i32 {}
  %bits = ptrtoint ptr %row to i64
  %low = and i64 %bits, 15
  %aligned = icmp eq i64 %low, 0
  br i1 %aligned, label %wide, label %narrow
wide:
  %x = call i32 @fast(ptr %row)
  br label %join
narrow:
  %y = call i32 @slow(ptr %row)
  br label %join
join:
  %second = phi i32 [ %x, %wide ], [ %y, %narrow ]
  %result = add i32 %first, %second)",
                                          Rng.oneOf({1, 2, 2, 4})));
}

void HazardWriter::rowsOfWords() {
  defineCount();
  define(anyHome(), "ptr @skip(ptr %from)",
         fmt::format(R"(
  %to = getelementptr inbounds i32, ptr %from, i32 {}
  ret ptr %to)",
                     Rng.oneOf({0, 1, 2, 4, 4})));

  const Text Words = R"(
  %p1 = getelementptr inbounds i32, ptr %p, i32 1
  %p2 = getelementptr inbounds i32, ptr %p, i32 2
  %p3 = getelementptr inbounds i32, ptr %p, i32 3
  %w0 = load i32, ptr %p, align 4
  %w1 = load i32, ptr %p1, align 4
  %w2 = load i32, ptr %p2, align 4
  %w3 = load i32, ptr %p3, align 4
  %low = mul i32 %w0, %w1
  %high = mul i32 %w2, %w3
  %sum = add i32 %low, %high)";
  const Text Same = "\n  %p = getelementptr i8, ptr %row, i32 0";
  const Text Copied = variable("p", "[4 x i32]") + R"(
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %p, ptr align 4 %row, i64 16, i1 false))";
  const Text Stepped = fmt::format(R"(
  br label %loop
loop:
  %p = phi ptr [ %row, %entry ], [ %ahead, %loop ]
  %left = phi i32 [ 2, %entry ], [ %fewer, %loop ]{}
  %ahead = getelementptr inbounds i32, ptr %p, i32 {}
  %fewer = sub i32 %left, 1
  %more = icmp ne i32 %left, 0
  br i1 %more, label %loop, label %done
done:)",
                                   Words, Rng.oneOf({1, 2, 4, 4}));
  const bool ByValue = !Uses.isAMDGPU() && Rng.percent(30);
  const Text Pointer = ByValue ? "ptr byval([20 x i32]) align 4" : "ptr";
  define(Rng.percent(70) ? Home::NeverInlined : Home::ThisFile,
         "i32 @weigh(" + Pointer + " %row)",
         Rng.oneOf({Same + Words, Same + Words, Copied + Words, Stepped}) +
             "\n  ret i32 %sum");

  Text Body = object("first");
  Body += object("second");
  Body += row("x", "first");
  Body += row("y", Rng.oneOf({"first", "second"}));
  Body += Rng.oneOf({"\n  %z = getelementptr i8, ptr %x, i32 0",
                     "\n  %z = call ptr @skip(ptr %y)", R"(
  %odd = trunc i32 %lane to i1
  %z = select i1 %odd, ptr %x, ptr %y)"});
  Body += fmt::format(R"(
  %one = call i32 @weigh({0} %x)
  %other = call i32 @weigh({0} %z)
  %result = add i32 %one, %other)",
                      Pointer);
  addKernel("kernel", Body);
}

} // namespace attune::fuzz
