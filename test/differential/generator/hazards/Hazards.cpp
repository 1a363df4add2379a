#include "generator/hazards/Hazards.h"

#include "generator/hazards/HazardWriter.h"

#include <fmt/core.h>

using namespace llvm;

namespace attune::fuzz {

constexpr unsigned LaunchesOfAKernel = 4;

Home HazardWriter::anyHome() {
  return Rng.oneOf({Home::NeverInlined, Home::ThisFile, Home::OtherFile});
}

Home HazardWriter::inlinableHome() {
  return Rng.oneOf({Home::ThisFile, Home::OtherFile});
}

void HazardWriter::define(Home Where, const Twine &Head, const Twine &Body,
                          const Twine &Attributes) {
  // Only a hidden declaration tells Attune that a link follows.
  const char *Linkage = Where == Home::Exported
                            ? Rng.oneOf({"", "linkonce_odr "})
                        : Where != Home::OtherFile ? "internal "
                        : Rng.percent(25)          ? "hidden "
                                                   : "";
  const Text Marks = Where == Home::NeverInlined || Where == Home::Exported
                         ? "noinline"
                     : Where == Home::OtherFile
                         ? fmt::format("\"{}\"", OtherFileAttribute.str())
                         : "";
  Program +=
      fmt::format("define {}{} convergent nounwind {} {} {{\nentry:{}\n}}\n",
                  Linkage, Head.str(), Marks, Attributes.str(), Body.str());
}

void HazardWriter::addKernel(StringRef Name, const Twine &Body,
                             StringRef LaunchAttributes, StringRef Attributes) {
  Program += fmt::format(
      R"(define {} void @{}(ptr noalias readonly align 4 dereferenceable(256) %data,
    ptr %links, i32 %a, i32 %b) convergent {} {{
entry:
  %id = call i32 @llvm.{}()
  %lane = and i32 %id, 3{}
  %own = getelementptr i32, ptr addrspace(1) @results, i32 %lane
  store i32 %result, ptr addrspace(1) %own
  ret void
}}
)",
      Uses.isAMDGPU() ? "amdgpu_kernel" : "ptx_kernel", Name.str(),
      Attributes.str(),
      Uses.isAMDGPU() ? "amdgcn.workitem.id.x" : "nvvm.read.ptx.sreg.tid.x",
      Body.str());

  Text Rows;
  for (unsigned Row = 0; Row != LaunchesOfAKernel; ++Row)
    Rows += fmt::format(R"({}
  %Arguments {{ ptr addrspacecast (ptr addrspace(1) @data to ptr),
    ptr addrspacecast (ptr addrspace(1) @links to ptr), i32 {}, i32 {} }})",
                        Row == 0 ? "" : ",", Row, Rng.below(4));
  Program += fmt::format(
      "@{0}.launches = addrspace(4) global [{1} x %Arguments] [{2}]\n"
      "  \"outside\" \"launches\"=\"{0}\" \"lanes\"=\"4\" {3}\n",
      Name.str(), LaunchesOfAKernel, Rows, LaunchAttributes.str());
}

HazardWriter::Text HazardWriter::variable(StringRef Name,
                                          StringRef Type) const {
  return fmt::format(fmt::runtime(Uses.isAMDGPU() ? R"(
  %{0}.stack = alloca {1}, align 8, addrspace(5)
  %{0} = addrspacecast ptr addrspace(5) %{0}.stack to ptr)"
                                                  : R"(
  %{0} = alloca {1}, align 8)"),
                     Name.str(), Type.str());
}

HazardWriter::Text HazardWriter::uniformNumber() {
  auto ThroughHostPointer = []() -> Text {
    return R"(
  %keys = load ptr, ptr %links
  %key.at = getelementptr inbounds i32, ptr %keys, i32 1
  %number = load i32, ptr %key.at)";
  };
  auto ThroughVariable = [&] {
    if (Program.find("@advance(") == Text::npos)
      define(Home::NeverInlined, "void @advance(ptr %state)", R"(
  %steps = getelementptr inbounds i32, ptr %state, i32 1
  store i32 7, ptr %steps
  ret void)");
    return variable("state", "[2 x i32]") + R"(
  %setting = load i32, ptr addrspace(4) @setting
  store i32 %setting, ptr %state
  call void @advance(ptr %state)
  %number = load i32, ptr %state)";
  };
  auto BesideLaneId = []() -> Text {
    return R"(
  %packing = insertelement <2 x i32> poison, i32 %a, i32 0
  %id.again = call i32 @llvm.amdgcn.workitem.id.x()
  %packed = insertelement <2 x i32> %packing, i32 %id.again, i32 1
  %number = extractelement <2 x i32> %packed, i32 0)";
  };
  return Rng.choose<Text>(
             {{when(Uses.isAMDGPU(), 1), BesideLaneId},
              {2, []() -> Text { return "\n  %number = xor i32 %a, 1"; }},
              {1, ThroughHostPointer},
              {1, ThroughVariable}}) +
         "\n  %uniform = and i32 %number, 3";
}

HazardWriter::Text HazardWriter::barrier() const {
  return Uses.isAMDGPU() ? R"(
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.wave.barrier()
  fence syncscope("workgroup") acquire)"
                         : R"(
  fence syncscope("block") acq_rel)";
}

std::string HazardWriter::write() {
  Text Words;
  for (unsigned Index = 0; Index != 64; ++Index)
    Words += fmt::format("{}i32 {}", Index == 0 ? "" : ", ", Rng.below(1000));
  Program = fmt::format(R"(%Arguments = type {{ ptr, ptr, i32, i32 }}
@data = addrspace(1) global [64 x i32] [{}], align 16 "outside"
@links = addrspace(1) global [2 x ptr] [ptr addrspacecast (ptr addrspace(1) @data to ptr),
  ptr addrspacecast (ptr addrspace(1) @data to ptr)] "outside"
@setting = addrspace(4) global i32 {} "outside"
@results = addrspace(1) global [4 x i32] zeroinitializer "outside"
@total = addrspace(1) global i32 0 "outside"
)",
                        Words, Rng.below(4));

  const bool AMDGPU = Uses.isAMDGPU();
  Rng.choose({{when(AMDGPU, 12), [&] { atomicAfterLoop(); }},
              {when(AMDGPU, 4), [&] { atomicAfterLoopThroughMemory(); }},
              {when(AMDGPU, 3), [&] { recursionWithOutput(); }},
              {when(AMDGPU, 2), [&] { maskedLoadOfStack(); }},
              {when(AMDGPU, 2), [&] { maskedLaneId(); }},
              {when(AMDGPU, 3), [&] { returnedVariable(); }},
              {when(AMDGPU, 14), [&] { choiceOfArrays(); }},
              {6, [&] { copyFilledElsewhere(); }},
              {AMDGPU ? 1U : 4U, [&] { pointerLeftByKernel(); }},
              {Uses.Chip == ChipWithSharedStacks ? 24U : 1U,
               [&] { pointerPublishedByLane(); }},
              {3, [&] { structCopiedByWords(); }},
              {2, [&] { pointerInView(); }},
              {when(!AMDGPU, 3), [&] { variableWithoutAlignment(); }},
              {when(!AMDGPU, 3), [&] { recursionThatEnds(); }},
              {AMDGPU ? 4U : 10U, [&] { rowsOfWords(); }},
              {when(!AMDGPU, 5), [&] { alignmentTestedAtRunTime(); }},
              {AMDGPU ? 4U : 10U, [&] { inputThatIsAlsoOutput(); }},
              {AMDGPU ? 4U : 14U, [&] { structPassedByValue(); }},
              {AMDGPU ? 2U : 4U, [&] { optionalOutput(); }},
              {AMDGPU ? 1U : 3U, [&] { resultCopiedAsBytes(); }},
              {AMDGPU ? 7U : 12U, [&] { addressLeftInGlobalMemory(); }},
              {AMDGPU ? 5U : 9U, [&] { addressAsInteger(); }},
              {AMDGPU ? 2U : 4U, [&] { pointerPickedByLiteral(); }},
              {2, [&] { fieldOfMergedPointer(); }},
              {AMDGPU ? 2U : 4U, [&] { bufferReadInHelper(); }},
              {AMDGPU ? 4U : 8U, [&] { indirectCall(); }},
              {AMDGPU ? 3U : 6U, [&] { virtualCall(); }},
              {AMDGPU ? 3U : 5U, [&] { contextHandedOn(); }},
              {when(AMDGPU, 2), [&] { wideAtomicOnAnyOf(); }},
              {2, [&] { untypedSubprogram(); }}});
  return Program;
}

std::string generateHazards(const Dialect &Uses, Random &Rng) {
  return HazardWriter(Uses, Rng).write();
}

} // namespace attune::fuzz
