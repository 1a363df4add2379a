#include "Generators.h"

#include "BodyShapes.h"
#include "ModuleText.h"

#include <array>
#include <random>

using namespace llvm;

namespace attune::bench {

using Numbers = SmallVector<uint64_t, 4>;

/// Functions that store through their pointer and hand it to their callees.
static void writeCallGraph(ModuleText &Out, uint64_t Size,
                           function_ref<Numbers(uint64_t)> CalleesOf) {
  Out.kernel();
  Out.line("  call void @f0(ptr %shared, i32 %lane)");
  Out.close();
  for (uint64_t F = 0; F != Size; ++F) {
    Out.line("define internal void @f{}(ptr %p, i32 %i) {{", F);
    Out.storeTo("%p", "%i");
    Out.line("  %done = icmp eq i32 %i, 0");
    Out.line("  br i1 %done, label %exit, label %calls");
    Out.line("calls:");
    Out.line("  %next = sub i32 %i, 1");
    for (uint64_t Callee : CalleesOf(F))
      if (Callee < Size)
        Out.line("  call void @f{}(ptr %p, i32 %next)", Callee);
    Out.line("  br label %exit");
    Out.line("exit:");
    Out.close();
  }
}

static void writeChain(ModuleText &Out, uint64_t Size) {
  writeCallGraph(Out, Size, [](uint64_t F) { return Numbers{F + 1}; });
}

static void writeRing(ModuleText &Out, uint64_t Size) {
  writeCallGraph(Out, Size,
                 [&](uint64_t F) { return Numbers{(F + 1) % Size}; });
}

static void writeTree(ModuleText &Out, uint64_t Size) {
  writeCallGraph(Out, Size,
                 [](uint64_t F) { return Numbers{2 * F + 1, 2 * F + 2}; });
}

static void writeRecursion(ModuleText &Out, uint64_t Size) {
  std::minstd_rand Random(Size);
  writeCallGraph(Out, Size, [&](uint64_t F) {
    return Numbers{(F + 1) % Size, Random() % Size, Random() % Size,
                   Random() % Size};
  });
}

static void writeHub(ModuleText &Out, uint64_t Size) {
  Out.line("define internal ptr @hub(ptr %p, i32 %i) {{");
  Out.storeTo("%p", "%i");
  Out.close("ptr %p");
  for (uint64_t Caller = 0; Caller != Size; ++Caller) {
    Out.kernel(Caller);
    Out.line("  %result = call ptr @hub(ptr {}, i32 %lane)",
             Caller % 2 ? "%shared" : "%global");
    Out.storeTo("%result", "%n");
    Out.close();
  }
}

static void writeStruct(ModuleText &Out, uint64_t Size) {
  auto AddressField = [&](uint64_t Field, std::string_view Base) {
    Out.line("  %field{} = getelementptr inbounds i8, ptr {}, i64 {}", Field,
             Base, 8 * Field);
  };
  Out.kernel();
  Out.variable(fmt::format("[{} x ptr]", Size));
  for (uint64_t Field = 0; Field != Size; ++Field) {
    AddressField(Field, "%variable");
    Out.line("  store ptr %shared, ptr %field{}", Field);
  }
  Out.line("  call void @use(ptr %variable, i32 %lane)");
  Out.close();

  Out.line("define internal void @use(ptr %struct, i32 %i) noinline {{");
  for (uint64_t Field = 0; Field != Size; ++Field) {
    AddressField(Field, "%struct");
    Out.line("  %p{0} = load ptr, ptr %field{0}", Field);
    Out.line("  store i32 %i, ptr %p{}", Field);
  }
  Out.close();
}

static void writeForwarding(ModuleText &Out, uint64_t Size) {
  Out.kernel();
  Out.variable("i32");
  Out.line("  call void @f0(ptr %variable, i32 %lane)");
  Out.line("  %result = load i32, ptr %variable");
  Out.storeTo("%global", "%result");
  Out.close();
  for (uint64_t F = 0; F != Size; ++F) {
    Out.line("define internal void @f{}(ptr %out, i32 %x) {{", F);
    Out.line("  %y = add i32 %x, {}", F);
    if (F + 1 == Size)
      Out.line("  store i32 %y, ptr %out");
    else
      Out.line("  call void @f{}(ptr %out, i32 %y)", F + 1);
    Out.close();
  }
}

/// Each function shifts a pointer of either space into the next one's
/// parameters, so that each is called with all 64 combinations.
static void writeClones(ModuleText &Out, uint64_t Size) {
  Out.line("@table = addrspace(1) global [1024 x i32] zeroinitializer");
  Out.kernel();
  Out.line("  call void @f0(ptr %global, ptr %global, ptr %global, "
           "ptr %global, ptr %global, ptr %global, i32 %lane)");
  Out.close();
  for (uint64_t F = 0; F != Size; ++F) {
    Out.line("define internal void @f{}(ptr %a, ptr %b, ptr %c, ptr %d, "
             "ptr %e, ptr %f, i32 %i) {{",
             F);
    Out.storeTo("%f", "%i");
    if (F + 1 != Size)
      for (const char *Object : {"(1) @table", "(3) @tile"})
        Out.line("  call void @f{}(ptr addrspacecast (ptr addrspace{} to ptr), "
                 "ptr %a, ptr %b, ptr %c, ptr %d, ptr %e, i32 %i)",
                 F + 1, Object);
    Out.close();
  }
}

static void writeContext(ModuleText &Out, uint64_t Size) {
  constexpr uint64_t Fields = 64;
  Out.kernel();
  Out.variable(fmt::format("[{} x ptr]", Fields));
  for (uint64_t Field = 0; Field != Fields; ++Field) {
    Out.line("  %field{0} = getelementptr inbounds ptr, ptr %variable, i32 {0}",
             Field);
    Out.line("  store ptr {}, ptr %field{}", Field % 2 ? "%shared" : "%global",
             Field);
  }
  Out.line("  call void @f0(ptr %variable)");
  Out.close();
  std::minstd_rand Random(Size);
  for (uint64_t F = 0; F != Size; ++F) {
    Out.line("define internal void @f{}(ptr %context) noinline {{", F);
    Out.line("  %field = getelementptr inbounds ptr, ptr %context, i32 {}",
             F % Fields);
    Out.line("  %p = load ptr, ptr %field\n  store i32 1, ptr %p");
    for (uint64_t Skipped :
         Numbers{0, Random() % (Size - F), Random() % (Size - F)})
      if (F + 1 + Skipped != Size)
        Out.line("  call void @f{}(ptr %context)", F + 1 + Skipped);
    Out.close();
  }
}

static void writeParameters(ModuleText &Out, uint64_t Size) {
  Out.line("define internal void @wide(i32 %x");
  for (uint64_t Param = 0; Param != Size; ++Param)
    Out.line("    , ptr %p{}", Param);
  Out.line("    ) noinline {{");
  for (uint64_t Param = 0; Param != Size; ++Param)
    Out.line("  store i32 %x, ptr %p{}", Param);
  Out.close();
  Out.kernel();
  Out.line("  call void @wide(i32 %lane");
  for (uint64_t Param = 0; Param != Size; ++Param)
    Out.line("    , ptr {}", Param % 2 ? "%shared" : "%global");
  Out.line("    )");
  Out.close();
}

static void writeTable(ModuleText &Out, uint64_t Size) {
  Out.line("@words = internal addrspace(1) global [{} x i32] zeroinitializer",
           Size);
  Out.line("@table = internal addrspace(1) constant [{} x ptr] [", Size);
  for (uint64_t Entry = 0; Entry != Size; ++Entry)
    Out.line("  ptr addrspacecast (ptr addrspace(1) getelementptr inbounds "
             "(i32, ptr addrspace(1) @words, i64 {}) to ptr){}",
             Entry, Entry + 1 == Size ? "]" : ",");
  Out.kernel();
  Out.line("  %entry.at = getelementptr inbounds ptr, ptr addrspace(1) @table, "
           "i32 %n");
  Out.line("  %p = load ptr, ptr addrspace(1) %entry.at");
  Out.storeTo("%p", "%lane");
  Out.close();
}

std::string Generator::generate(GPU Target, uint64_t Size) const {
  ModuleText Out(Target);
  Write(Out, Size);
  return Out.take();
}

ArrayRef<Generator> generators() {
  static constexpr auto All = std::to_array<Generator>({
      {"chain", "N functions, each calling the next", writeChain},
      {"ring", "the same, and the last calls the first", writeRing},
      {"tree", "N functions, each calling two of its own", writeTree},
      {"hub", "N kernels that call one function, in two spaces", writeHub},
      {"recursion", "a ring of N functions that each call three more at random",
       writeRecursion},
      {"phis", "one function with a cycle of N phis", writePhis},
      {"struct", "a struct of N shared pointers, read in a callee",
       writeStruct},
      {"forwarding", "an out argument that is handed down N functions",
       writeForwarding},
      {"arithmetic", "N uniform terms in two divergent sums", writeArithmetic},
      {"exits", "N divergent early exits in two functions", writeExits},
      {"clones", "N functions that would each gain from 64 copies",
       writeClones},
      {"context", "a struct of 64 pointers that N functions hand on",
       writeContext},
      {"parameters", "a function of N pointer parameters", writeParameters},
      {"table", "a constant table of N pointers", writeTable},
      {"cursor", "N conditional calls that write through a moving pointer",
       writeCursor},
      {"variables", "N variables, each the out argument of a conditional call",
       writeVariables},
      {"switches", "N cases in five switches, whose phis feed a freeze",
       writeSwitches},
      {"interpreter", "a loop around a switch of N cases", writeInterpreter},
      {"nest", "N loops in one another", writeNest},
      {"offsets", "N accesses along a chain of GEPs, beside a byval parameter",
       writeOffsets},
  });
  return All;
}

} // namespace attune::bench
