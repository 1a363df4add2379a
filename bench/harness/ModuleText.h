#ifndef ATTUNE_BENCH_MODULETEXT_H
#define ATTUNE_BENCH_MODULETEXT_H

#include "Generators.h"

#include <fmt/format.h>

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

  /// A local variable, whose generic address is %variable, or %variableN.
  void variable(std::string_view Type, std::string_view Number = "") {
    if (!IsAMDGPU)
      return line("  %variable{} = alloca {}", Number, Type);
    line("  %slot{} = alloca {}, addrspace(5)", Number, Type);
    line("  %variable{0} = addrspacecast ptr addrspace(5) %slot{0} to ptr",
         Number);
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

} // namespace attune::bench

#endif
