#include "Generators.h"

#include <fmt/format.h>

#include <array>
#include <random>

using namespace llvm;

namespace attune::bench {

/// LLVM IR that is being written, and the words in which the targets differ.
class ModuleText {
public:
  explicit ModuleText(GPU Target) : IsAMDGPU(Target == GPU::AMDGPU) {
    line("target triple = \"{}\"",
         IsAMDGPU ? "amdgcn-amd-amdhsa" : "nvptx64-nvidia-cuda");
    line("@tile = internal addrspace(3) global [1024 x i32] poison");
  }

  template <typename... Ts>
  void line(fmt::format_string<Ts...> Format, Ts &&...Values) {
    fmt::format_to(std::back_inserter(Text), Format,
                   std::forward<Ts>(Values)...);
    Text += '\n';
  }

  /// Opens a kernel, with the generic pointers %global and %shared, the
  /// uniform %n and the divergent %lane.
  void kernel(uint64_t Number = 0) {
    line("define {} void @kernel{}(ptr addrspace(1) %buffer, i32 %n) {{",
         IsAMDGPU ? "amdgpu_kernel" : "ptx_kernel", Number);
    line("entry:");
    line("  %global = addrspacecast ptr addrspace(1) %buffer to ptr");
    line("  %shared = addrspacecast ptr addrspace(3) @tile to ptr");
    line("  %lane = call i32 @llvm.{}()",
         IsAMDGPU ? "amdgcn.workitem.id.x" : "nvvm.read.ptx.sreg.tid.x");
  }

  /// A local variable, whose generic address is %variable.
  void variable(std::string_view Type) {
    if (!IsAMDGPU)
      return line("  %variable = alloca {}", Type);
    line("  %slot = alloca {}, addrspace(5)", Type);
    line("  %variable = addrspacecast ptr addrspace(5) %slot to ptr");
  }

  /// Stores to element \p Index of \p Pointer. No conversion can take such an
  /// access away, so its space has to be found.
  void storeTo(std::string_view Pointer, std::string_view Index) {
    line("  %at{} = getelementptr inbounds i32, ptr {}, i32 {}", Accesses,
         Pointer, Index);
    line("  store i32 {}, ptr %at{}", Index, Accesses++);
  }

  void close(std::string_view Result = "void") {
    line("  ret {}\n}}", Result);
    Accesses = 0;
  }

  std::string take() { return std::move(Text); }

private:
  bool IsAMDGPU;
  uint64_t Accesses = 0;
  std::string Text;
};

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

/// Each block is also reached from the third after it, and its phis take their
/// neighbours' values from there, so that they all form one cycle.
static void writePhis(ModuleText &Out, uint64_t Size) {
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

static void writeArithmetic(ModuleText &Out, uint64_t Size) {
  writeKernelAndCallee(Out, [&] { writeSum(Out, Size / 2); });
}

static void writeExits(ModuleText &Out, uint64_t Size) {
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
  });
  return All;
}

} // namespace attune::bench
