#include "generator/hazards/HazardWriter.h"

#include "target/Defects.h"

#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace attune::fuzz {

/// The first level reads global memory, and the others their caller's stack.
void HazardWriter::recursionThatEnds() {
  Program += Text("define ") + Rng.oneOf({"", "", "linkonce_odr "}) +
             "i32 @trace(ptr %ray, i32 %bounces) noinline {" +
             variable("next", "[4 x i32]") + R"(
  %x = load i32, ptr %ray
  %end = icmp eq i32 %bounces, 0
  br i1 %end, label %stop, label %more
stop:
  ret i32 %x
more:
  %at = getelementptr inbounds i32, ptr %next, i32 %bounces
  store volatile i32 %x, ptr %at
  store i32 %bounces, ptr %next
  %less = add i32 %bounces, -1
  %y = call i32 @trace(ptr %next, i32 %less)
  %sum = mul i32 %x, %y
  ret i32 %sum
}
define i32 @preview(ptr %ray, i32 %quality) noinline {
  %bounces = lshr i32 %quality, 1
  %result = call i32 @trace(ptr %ray, i32 %bounces)
  ret i32 %result
}
)";
  addKernel("kernel", Twine("\n  %result = call i32 ") +
                          Rng.oneOf({"@trace(ptr %data, i32 0)",
                                     "@trace(ptr %data, i32 2)",
                                     "@preview(ptr %data, i32 1)",
                                     "@preview(ptr %data, i32 1)"}));
}

/// Each level gives one sum, and reads through what the next one gave. LLVM
/// looks at that value only for the sake of an access that stays generic.
void HazardWriter::recursionWithOutput() {
  define(Home::NeverInlined,
         "void @walk(ptr %links, i32 %depth, i32 %lane, ptr %out)",
         variable("inner", "i32") + R"(
  %own = add i32 %depth, %lane
  atomicrmw add ptr addrspace(1) @total, i32 %own monotonic
  %more = icmp ne i32 %depth, 0
  br i1 %more, label %deeper, label %end
deeper:
  %less = add i32 %depth, -1
  call void @walk(ptr %links, i32 %less, i32 %lane, ptr %inner)
  %given = load i32, ptr %inner
  %which = and i32 %given, 1
  %link = getelementptr inbounds ptr, ptr %links, i32 %which
  %keys = load volatile ptr, ptr %link
  %at = getelementptr inbounds i32, ptr %keys, i32 %given
  %key = load i32, ptr %at
  atomicrmw add ptr addrspace(1) @total, i32 %key monotonic
  br label %end
end:
  store i32 %own, ptr %out
  ret void)");
  addKernel("kernel", variable("out", "i32") + R"(
  call void @walk(ptr %links, i32 %a, i32 %lane, ptr %out)
  %result = load i32, ptr %out)");
}

/// Nothing uses what becomes the function's result.
void HazardWriter::untypedSubprogram() {
  Program += R"(!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "generated", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "note", file: !1, spFlags: DISPFlagDefinition, unit: !0)";
  // An LLVM without the defect rejects a subprogram without a type.
  Program += hasDefect(llvm::Triple(), Defect::UntypedSubprogram)
                 ? ")\n"
                 : ", type: !DISubroutineType(types: !{}))\n";
  define(Home::NeverInlined, "void @note(ptr %unread, i32 %lane)", R"(
  store i32 7, ptr %unread
  atomicrmw add ptr addrspace(1) @total, i32 %lane monotonic
  ret void)",
         "!dbg !3");
  addKernel("kernel", variable("unread", "i32") + R"(
  call void @note(ptr %unread, i32 %lane)
  %result = add i32 %lane, %b)");
}

} // namespace attune::fuzz
