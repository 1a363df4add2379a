#include "generator/hazards/HazardWriter.h"

using namespace llvm;

namespace attune::fuzz {

constexpr const char *AddScore = R"(
  atomicrmw add ptr addrspace(1) @total, i32 %score syncscope("agent") monotonic
  %result = add i32 %score, 1)";
constexpr const char *ReadFirstScore = R"(
  %result = call i32 @llvm.amdgcn.readlane.i32(i32 %score, i32 0))";

/// Defines `%score` from `%uniform` and `%lane`.
HazardWriter::Text HazardWriter::loopWithEarlyExit() {
  const Text Header = R"(
  br label %start
start:
  br label %loop
loop:
  %i = phi i32 [ 0, %start ], [ %next, %latch ]
  %next = add i32 %i, 1)";
  // The uniform exit comes first or last, and both lead to one phi.
  const bool UniformFirst = Rng.percent(70);
  const Text TwoExits = Text(R"(
  %hit = icmp eq i32 %i, )") +
                        (UniformFirst ? "%uniform" : "%lane") + R"(
  br i1 %hit, label %done, label %latch
latch:
  store volatile i32 %i, ptr addrspace(3) @trace
  %last = icmp eq i32 %i, )" +
                        (UniformFirst ? "%lane" : "%uniform") + R"(
  br i1 %last, label %done, label %loop
done:
  %score = phi i32 [ 5, %loop ], [ 0, %latch ])";
  const Text ExitForSome = R"(
  %started = icmp uge i32 %i, %lane
  br i1 %started, label %test, label %latch
test:
  store volatile i32 %i, ptr addrspace(3) @trace
  %enough = icmp uge i32 %i, %uniform
  br i1 %enough, label %done, label %latch
latch:
  br label %loop
done:
  %score = mul i32 %i, 3)";
  const Text ExitIntoLoop = R"(
  br label %inner
inner:
  %j = phi i32 [ 0, %loop ], [ %j.next, %inner.latch ]
  %j.next = add i32 %j, 1
  %sum = add i32 %i, %j
  %hit = icmp ugt i32 %sum, %lane
  br i1 %hit, label %other, label %inner.latch
inner.latch:
  store volatile i32 %j, ptr addrspace(3) @trace
  %more = icmp ult i32 %j, %uniform
  br i1 %more, label %inner, label %latch
latch:
  br label %loop
other:
  %k = phi i32 [ 0, %inner ], [ %k.next, %other ]
  %k.next = add i32 %k, 1
  store volatile i32 %k, ptr addrspace(3) @trace
  %again = icmp ult i32 %k, %uniform
  br i1 %again, label %other, label %done
done:
  %score = mul i32 %i, 3)";
  return Header + Rng.oneOf({TwoExits, TwoExits, ExitForSome, ExitIntoLoop});
}

/// The loop, what makes its bound uniform, and what takes its result may each
/// be in a function of their own.
void HazardWriter::atomicAfterLoop() {
  Program += "@trace = addrspace(3) global i32 undef\n";
  const Text Branch = R"(
  %none = icmp eq i32 %score, 0
  br i1 %none, label %weighed, label %some
some:
  store volatile i32 1, ptr addrspace(3) @trace
  br label %weighed
weighed:
  %weight = phi i32 [ 9, %some ], [ 2, %branching ]
  atomicrmw add ptr addrspace(1) @total, i32 %weight syncscope("agent") monotonic
  %result = add i32 %weight, 1)";
  Text Use = Rng.oneOf<Text>({AddScore, AddScore, ReadFirstScore,
                              "\n  br label %branching\nbranching:" + Branch});
  if (Rng.percent(40)) {
    define(anyHome(), "i32 @use(i32 %score)", Use + "\n  ret i32 %result");
    Use = "\n  %result = call i32 @use(i32 %score)";
  }
  Text Search = loopWithEarlyExit();
  if (Rng.percent(40)) {
    define(anyHome(), "i32 @search(i32 %uniform, i32 %lane)",
           Search + "\n  ret i32 %score");
    Search = "\n  %score = call i32 @search(i32 %uniform, i32 %lane)";
  }
  Text Body = uniformNumber();
  Body += Search + Use;
  if (Rng.percent(60)) {
    define(Home::NeverInlined, "i32 @work(ptr %links, i32 %a, i32 %lane)",
           Body + "\n  ret i32 %result");
    Body = "\n  %result = call i32 @work(ptr %links, i32 %a, i32 %lane)";
  }
  addKernel("kernel", Body);
}

/// The score is a value only once a link has inlined its reader.
void HazardWriter::atomicAfterLoopThroughMemory() {
  define(Home::OtherFile, "i32 @record(ptr %hit)",
         Twine("\n  %score = load i32, ptr %hit") +
             Rng.oneOf({AddScore, ReadFirstScore}) + "\n  ret i32 %result");
  const Text Number = uniformNumber();
  define(Home::NeverInlined, "i32 @work(ptr %links, i32 %a, i32 %lane)",
         variable("hit", "i32") + Number + R"(
  store i32 0, ptr %hit
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %next = add i32 %i, 1
  %key.place = getelementptr inbounds i32, ptr addrspace(1) @data, i32 %i
  %key = load i32, ptr addrspace(1) %key.place
  %low = and i32 %key, 3
  %found = icmp eq i32 %low, %uniform
  br i1 %found, label %mark, label %latch
mark:
  store i32 5, ptr %hit
  br label %done
latch:
  %last = icmp eq i32 %i, %lane
  br i1 %last, label %done, label %loop
done:
  %result = call i32 @record(ptr %hit)
  ret i32 %result)");
  addKernel("kernel",
            "\n  %result = call i32 @work(ptr %links, i32 %a, i32 %lane)");
}

void HazardWriter::maskedLoadOfStack() {
  Text Gather = R"(
  %odd = trunc i32 %a to i1
  %mask = insertelement <2 x i1> <i1 true, i1 false>, i1 %odd, i32 1
  %pair = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr %row, i32 4, <2 x i1> %mask,
                                                    <2 x i32> zeroinitializer)
  %result = extractelement <2 x i32> %pair, i32 0
  atomicrmw add ptr addrspace(1) @total, i32 %result syncscope("agent") monotonic)";
  if (Rng.percent(50)) {
    define(anyHome(), "i32 @gather(ptr %row, i32 %a)",
           Gather + "\n  ret i32 %result");
    Gather = "\n  %result = call i32 @gather(ptr %row, i32 %a)";
  }
  addKernel("kernel", variable("row", "[2 x i32]") + R"(
  store <2 x i32> <i32 1, i32 2>, ptr %row
  store i32 %lane, ptr %row)" +
                          Gather);
}

/// Only once the variable is gone does LLVM see the low bits of the mask.
void HazardWriter::maskedLaneId() {
  define(Home::NeverInlined, "void @count(ptr %state)", R"(
  %steps = getelementptr inbounds i32, ptr %state, i32 1
  store i32 7, ptr %steps
  ret void)");
  addKernel(
      "kernel", variable("state", "[2 x i32]") + R"(
  %high = shl i32 %lane, 6
  store i32 %high, ptr %state
  call void @count(ptr %state)
  %mask = load i32, ptr %state
  %result = and i32 %id, %mask
  atomicrmw add ptr addrspace(1) @total, i32 %result syncscope("agent") monotonic)",
      R"("first-lane"="64")",
      R"("amdgpu-flat-work-group-size"="128,128" !reqd_work_group_size !{i32 128, i32 1, i32 1})");
}

void HazardWriter::returnedVariable() {
  Program += "@table = addrspace(1) global [4 x i32] [i32 1, i32 2, i32 3, "
             "i32 4]\n";
  const Home Where = Rng.oneOf({Home::ThisFile, Home::OtherFile});
  define(Where, "ptr addrspace(1) @getTable()", R"(
  store volatile i32 1, ptr addrspace(1) @total
  ret ptr addrspace(1) @table)",
         "noinline");
  // Its address is taken, so that its result stays.
  Program += "@getter = addrspace(1) global ptr @getTable\n";
  define(Home::NeverInlined, "i32 @look(ptr addrspace(1) %in, i32 %lane)", R"(
  %at = getelementptr inbounds i32, ptr addrspace(1) %in, i32 %lane
  %word = load volatile i32, ptr addrspace(1) %at
  ret i32 %word)");
  addKernel("kernel", R"(
  %got = call ptr addrspace(1) @getTable()
  %one = call i32 @look(ptr addrspace(1) @table, i32 %lane)
  %host = addrspacecast ptr %data to ptr addrspace(1)
  %two = call i32 @look(ptr addrspace(1) %host, i32 %lane)
  %result = add i32 %one, %two)");
}

} // namespace attune::fuzz
