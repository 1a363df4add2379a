#include "BodyShapes.h"

#include "ModuleText.h"

#include "llvm/ADT/STLFunctionalExtras.h"

using namespace llvm;

namespace attune::bench {

/// Each block is also reached from the third after it, and its phis take their
/// neighbours' values from there, so that they all form one cycle.
void writePhis(ModuleText &Out, uint64_t Size) {
  constexpr uint64_t Width = 4;
  constexpr uint64_t Reach = 3;
  const uint64_t Blocks = Size / Width;
  Out.kernel();
  Out.line("  br label %b0");
  for (uint64_t B = 0; B != Blocks; ++B) {
    Out.line("b{}:", B);
    for (uint64_t P = 0; P != Width; ++P) {
      std::string Incoming =
          B ? fmt::format("[%p{0}.{1}, %b{0}]", B - 1, P) : "[%shared, %entry]";
      if (B + Reach < Blocks)
        Incoming +=
            fmt::format(", [%p{0}.{1}, %b{0}]", B + Reach, (P + 1) % Width);
      Out.line("  %p{}.{} = phi ptr {}", B, P, Incoming);
    }
    Out.storeTo(fmt::format("%p{}.{}", B, B % Width), "%lane");
    if (B < Reach) {
      Out.line("  br label %b{}", B + 1);
      continue;
    }
    Out.line("  %back{0} = icmp eq i32 %n, {0}", B);
    Out.line("  br i1 %back{0}, label %b{1}, label %b{2}", B, B - Reach, B + 1);
  }
  Out.line("b{}:", Blocks);
  Out.close();
}

/// Adds uniform terms one by one to the divergent %lane, and stores the sum.
static void writeSum(ModuleText &Out, uint64_t Terms) {
  Out.line("  %sum0 = mul i32 %lane, %lane");
  for (uint64_t Term = 0; Term != Terms; ++Term) {
    Out.line("  %term{0} = udiv i32 {0}, %n", Term);
    Out.line("  %sum{0} = add i32 %sum{1}, %term{1}", Term + 1, Term);
  }
  Out.storeTo("%global", fmt::format("%sum{}", Terms));
}

/// The same \p Body in a kernel and in a function that it calls.
static void writeKernelAndCallee(ModuleText &Out, function_ref<void()> Body) {
  Out.kernel();
  Out.line("  call void @callee(ptr %global, i32 %n, i32 %lane)");
  Body();
  Out.close();
  Out.line("define internal void @callee(ptr %global, i32 %n, i32 %lane) {{");
  Body();
  Out.close();
}

void writeArithmetic(ModuleText &Out, uint64_t Size) {
  writeKernelAndCallee(Out, [&] { writeSum(Out, Size / 2); });
}

void writeExits(ModuleText &Out, uint64_t Size) {
  writeKernelAndCallee(Out, [&] {
    for (uint64_t Exit = 0; Exit != Size / 2; ++Exit) {
      Out.line("  %term{0} = udiv i32 {0}, %n", Exit);
      Out.line("  %mixed{0} = add i32 %lane, %term{0}", Exit);
      Out.line("  %sum{0} = add i32 %mixed{0}, %n", Exit);
      Out.line("  %leave{0} = icmp eq i32 %sum{0}, 0", Exit);
      Out.line("  br i1 %leave{0}, label %exit, label %stay{0}", Exit);
      Out.line("stay{}:", Exit);
    }
    Out.storeTo("%global", "%lane");
    Out.line("  br label %exit");
    Out.line("exit:");
  });
}

/// `@set` has an out argument.
static void writeSetter(ModuleText &Out) {
  Out.line("define internal void @set(ptr %out, i32 %x) noinline {{");
  Out.line("  store i32 %x, ptr %out");
  Out.close();
}

/// Opens block `thenN`, which some lanes skip for `afterN`.
static void writeIf(ModuleText &Out, uint64_t Number) {
  Out.line("  %taken{0} = icmp sgt i32 %lane, {0}", Number);
  Out.line("  br i1 %taken{0}, label %then{0}, label %after{0}", Number);
  Out.line("then{}:", Number);
}

static void writeEndIf(ModuleText &Out, uint64_t Number) {
  Out.line("  br label %after{0}\nafter{0}:", Number);
}

void writeCursor(ModuleText &Out, uint64_t Size) {
  writeSetter(Out);
  Out.kernel();
  Out.variable("i32");
  Out.line("  call void @set(ptr %variable, i32 %n)");
  Out.line("  %first = load i32, ptr %variable");
  Out.line("  %cursor0 = getelementptr inbounds i32, ptr %global, i32 %first");
  for (uint64_t Call = 0; Call != Size; ++Call) {
    Out.line("  br label %before{0}\nbefore{0}:", Call);
    writeIf(Out, Call);
    Out.line("  call void @set(ptr %cursor{0}, i32 {0})", Call);
    Out.line("  %next{0} = getelementptr inbounds i32, ptr %cursor{0}, i32 1",
             Call);
    writeEndIf(Out, Call);
    Out.line(
        "  %cursor{1} = phi ptr [%cursor{0}, %before{0}], [%next{0}, %then{0}]",
        Call, Call + 1);
  }
  Out.close();
}

void writeVariables(ModuleText &Out, uint64_t Size) {
  writeSetter(Out);
  Out.kernel();
  for (uint64_t Number = 0; Number != Size; ++Number)
    Out.variable("i32", fmt::to_string(Number));
  for (uint64_t Number = 0; Number != Size; ++Number) {
    Out.line("  store i32 0, ptr %variable{}", Number);
    writeIf(Out, Number);
    Out.line("  call void @set(ptr %variable{}, i32 %n)", Number);
    writeEndIf(Out, Number);
    Out.line("  %value{0} = load i32, ptr %variable{0}", Number);
    Out.line("  store volatile i32 %value{}, ptr addrspace(1) %buffer", Number);
  }
  Out.close();
}

/// A switch on %n to the blocks `caseL.N`, the first of them by default.
static void writeCases(ModuleText &Out, uint64_t Layer, uint64_t Cases) {
  Out.line("  switch i32 %n, label %case{}.0 [", Layer);
  for (uint64_t Case = 1; Case != Cases; ++Case)
    Out.line("    i32 {1}, label %case{0}.{1}", Layer, Case);
  Out.line("  ]");
}

void writeSwitches(ModuleText &Out, uint64_t Size) {
  constexpr uint64_t Layers = 5;
  const uint64_t Cases = Size / Layers;
  Out.kernel();
  Out.line("  %merged0 = add i32 %n, 1");
  for (uint64_t Layer = 0; Layer != Layers; ++Layer) {
    writeCases(Out, Layer, Cases);
    for (uint64_t Case = 0; Case != Cases; ++Case)
      Out.line("case{0}.{1}:\n  br label %join{0}", Layer, Case);
    Out.line("join{0}:\n  %merged{1} = phi i32 [{0}, %case{0}.0]", Layer,
             Layer + 1);
    for (uint64_t Case = 1; Case != Cases; ++Case)
      Out.line("    , [%merged{0}, %case{0}.{1}]", Layer, Case);
  }
  Out.line("  %frozen = freeze i32 %merged{}", Layers);
  Out.line("  %mixed = add i32 %lane, %merged{}", Layers);
  Out.line("  %sum = add i32 %mixed, %frozen");
  Out.storeTo("%global", "%sum");
  Out.close();
}

void writeInterpreter(ModuleText &Out, uint64_t Size) {
  Out.kernel();
  Out.line("  br label %loop\nloop:\n  %step = phi i32 [0, %entry]");
  for (uint64_t Case = 1; Case != Size; ++Case)
    Out.line("    , [%next, %case0.{0}], [%next, %then{0}]", Case);
  Out.line("  %next = add i32 %step, 1");
  Out.line("  %mixed = add i32 %lane, %n");
  Out.line("  %sum = add i32 %mixed, %step");
  writeCases(Out, 0, Size);
  for (uint64_t Case = 1; Case != Size; ++Case) {
    Out.line("case0.{0}:\n  %taken{0} = icmp eq i32 %lane, {0}", Case);
    Out.line("  br i1 %taken{0}, label %then{0}, label %loop\nthen{0}:", Case);
    Out.line("  store i32 %sum, ptr %global\n  br label %loop");
  }
  Out.line("case0.0:");
  Out.close();
}

void writeNest(ModuleText &Out, uint64_t Size) {
  Out.kernel();
  Out.line("  br label %head0\nhead0:");
  for (uint64_t Depth = 1; Depth <= Size; ++Depth) {
    Out.line("  br label %head{0}\nhead{0}:", Depth);
    Out.line("  %i{0} = phi i32 [0, %head{1}], [%next{0}, %latch{0}]", Depth,
             Depth - 1);
    Out.line("  %mixed{} = add i32 %lane, %n", Depth);
    Out.line("  %sum{0} = add i32 %mixed{0}, %i{0}", Depth);
    Out.line("  store i32 %sum{}, ptr %global", Depth);
  }
  Out.line("  br label %latch{}", Size);
  for (uint64_t Depth = Size; Depth != 0; --Depth) {
    Out.line("latch{0}:\n  %next{0} = add i32 %i{0}, 1", Depth);
    Out.line("  %again{0} = icmp slt i32 %next{0}, %n", Depth);
    Out.line("  br i1 %again{0}, label %head{0}, label %latch{1}", Depth,
             Depth - 1);
  }
  Out.line("latch0:");
  Out.close();
}

void writeOffsets(ModuleText &Out, uint64_t Size) {
  Out.line(
      "define void @walk(ptr byval(i32) %copy, ptr addrspace(1) %buffer) {{");
  Out.line("  %p0 = addrspacecast ptr addrspace(1) %buffer to ptr");
  for (uint64_t Step = 0; Step != Size; ++Step) {
    Out.line("  store i32 0, ptr %p{}", Step);
    Out.line("  %p{} = getelementptr inbounds i32, ptr %p{}, i32 1", Step + 1,
             Step);
  }
  Out.close();
}

} // namespace attune::bench
