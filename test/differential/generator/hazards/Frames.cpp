#include "generator/hazards/HazardWriter.h"

using namespace llvm;

namespace attune::fuzz {

/// Defines `%picked`, a word of `%up` or `%down`, by `%uniform` and `%lane`.
HazardWriter::Text HazardWriter::choice() {
  const Text Test = R"(
  %falling = icmp ugt i32 %uniform, 1)";
  const Text Read = R"(
  %element = getelementptr inbounds i32, ptr %row, i32 %lane
  %picked = load i32, ptr %element)";
  const Text Select = R"(
  %row = select i1 %falling, ptr %down, ptr %up)";
  const Text Fork = R"(
  br i1 %falling, label %left, label %right)";
  const Text Phi = Fork + R"(
left:
  br label %join
right:
  br label %join
join:
  %row = phi ptr [ %down, %left ], [ %up, %right ])";
  const Text Table = variable("rows", "[2 x ptr]") + R"(
  store ptr %up, ptr %rows
  %second = getelementptr inbounds ptr, ptr %rows, i32 1
  store ptr %down, ptr %second
  %which = lshr i32 %uniform, 1
  %slot = getelementptr inbounds ptr, ptr %rows, i32 %which
  %row = load ptr, ptr %slot)";
  const Text Frozen = "\n  %row = freeze ptr %down";
  const Text Loads = R"(
  %x = load i32, ptr %down
  %y = load i32, ptr %up
  %picked = select i1 %falling, i32 %x, i32 %y)";
  const Text LikeArms = Fork + R"(
left:
  %x = call i32 @word(ptr %down, i32 %lane)
  br label %join
right:
  %y = call i32 @word(ptr %up, i32 %lane)
  br label %join
join:
  %picked = phi i32 [ %x, %left ], [ %y, %right ])";
  const Text Carry = R"(
  %step = zext i1 %falling to i32
  %byte.at = getelementptr inbounds i8, ptr %down, i32 %step
  %picked = call i32 @byte(ptr %byte.at))";
  return Test +
         Rng.oneOf({Select + Read, Select + Read, Phi + Read, Table + Read,
                    Frozen + Read, Loads, LikeArms, Carry});
}

/// The arrays, the choice and what makes it uniform may each be in a function
/// of their own.
void HazardWriter::choiceOfArrays() {
  // Neither is convergent, so that two calls may become one.
  Program += R"(define i32 @word(ptr %row, i32 %lane) noinline nounwind {
  %element = getelementptr inbounds i32, ptr %row, i32 %lane
  %word = load i32, ptr %element
  ret i32 %word
}
define i32 @byte(ptr %at) noinline nounwind {
  %byte = load volatile i8, ptr %at
  %word = zext i8 %byte to i32
  ret i32 %word
}
)";
  Text Choice = choice();
  // A function of this file is internal, so the other cannot call it.
  const bool HasRamp = Rng.percent(40);
  const Home OfRamp = inlinableHome();
  const Home OfPick =
      HasRamp && OfRamp == Home::OtherFile ? OfRamp : inlinableHome();
  Text Arrays = variable("up", "[80 x i32]") + variable("down", "[80 x i32]");
  if (Rng.percent(12)) {
    define(OfPick, "i32 @pick(ptr %pair, i32 %uniform, i32 %lane)", R"(
  %up = load ptr, ptr %pair
  %back = getelementptr inbounds ptr, ptr %pair, i32 1
  %down = load ptr, ptr %back)" + Choice + "\n  ret i32 %picked");
    Arrays += variable("pair", "[2 x ptr]");
    Choice = R"(
  store ptr %up, ptr %pair
  %back = getelementptr inbounds ptr, ptr %pair, i32 1
  store ptr %down, ptr %back
  %picked = call i32 @pick(ptr %pair, i32 %uniform, i32 %lane))";
  } else if (Rng.percent(30)) {
    define(OfPick, "i32 @pick(ptr %up, ptr %down, i32 %uniform, i32 %lane)",
           Choice + "\n  ret i32 %picked");
    Choice = "\n  %picked = call i32 @pick(ptr %up, ptr %down, i32 %uniform, "
             "i32 %lane)";
  }
  // A variable of the choice belongs in the entry block.
  if (const size_t At = Choice.find("\n  %rows.stack"); At != Text::npos) {
    const size_t Length = variable("rows", "[2 x ptr]").size();
    Arrays += Choice.substr(At, Length);
    Choice.erase(At, Length);
  }
  Text Ramp = Arrays + R"(
  br label %fill
fill:
  %i = phi i32 [ 0, %entry ], [ %next, %fill ]
  %next = add i32 %i, 1
  %up.at = getelementptr inbounds i32, ptr %up, i32 %i
  store i32 %next, ptr %up.at
  %down.at = getelementptr inbounds i32, ptr %down, i32 %i
  %less = sub i32 -300, %i
  store i32 %less, ptr %down.at
  %more = icmp ule i32 %i, %lane
  br i1 %more, label %fill, label %filled
filled:)" + Choice;
  if (HasRamp) {
    define(OfRamp, "i32 @ramp(i32 %uniform, i32 %lane)",
           Ramp + "\n  ret i32 %picked");
    Ramp = "\n  %picked = call i32 @ramp(i32 %uniform, i32 %lane)";
  }
  const Text Number = uniformNumber();
  define(Home::NeverInlined, "i32 @shade(ptr %links, i32 %a, i32 %lane)",
         Number + Ramp + "\n  ret i32 %picked");
  addKernel("kernel",
            "\n  %result = call i32 @shade(ptr %links, i32 %a, i32 %lane)");
}

/// Only a link shows that the variable is a copy of the host's data.
void HazardWriter::copyFilledElsewhere() {
  define(Home::OtherFile, "void @fetch(ptr %to, ptr %from)", R"(
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %to, ptr align 8 %from, i64 128, i1 false)
  ret void)");
  define(Home::OtherFile, "i32 @axis()", "\n  ret i32 0");
  Text Body = variable("tile", "[32 x i32]") + variable("rows", "[2 x ptr]");
  if (Rng.percent(40))
    Body += "\n  store i32 0, ptr %tile";
  Body += R"(
  %source = load ptr, ptr %links
  call void @fetch(ptr %tile, ptr )";
  Body += Rng.oneOf({"%data)", "%source)"});

  auto ThroughMemory = [&]() -> Text {
    define(Rng.oneOf({Home::NeverInlined, Home::NeverInlined, Home::ThisFile}),
           "i32 @sample(ptr noalias readonly %rows, i32 %lane)", R"(
  %axis = call i32 @axis()
  %slot = getelementptr inbounds ptr, ptr %rows, i32 %axis
  %row = load ptr, ptr %slot
  %element = getelementptr inbounds i32, ptr %row, i32 %lane
  %word = load i32, ptr %element
  ret i32 %word)");
    return R"(
  store ptr %tile, ptr %rows
  %half = getelementptr inbounds i32, ptr %tile, i32 16
  %second = getelementptr inbounds ptr, ptr %rows, i32 1
  store ptr %half, ptr %second
  %result = call i32 @sample(ptr %rows, i32 %lane))";
  };
  auto ThroughStruct = [&]() -> Text {
    define(Home::ThisFile, "i32 @sample({ ptr, i32 } %span)", R"(
  %row = extractvalue { ptr, i32 } %span, 0
  %index = extractvalue { ptr, i32 } %span, 1
  %element = getelementptr inbounds i32, ptr %row, i32 %index
  %word = load i32, ptr %element
  ret i32 %word)");
    return R"(
  %start = insertvalue { ptr, i32 } poison, ptr %tile, 0
  %span = insertvalue { ptr, i32 } %start, i32 %lane, 1
  %result = call i32 @sample({ ptr, i32 } %span))";
  };
  auto Directly = []() -> Text {
    return R"(
  %element = getelementptr inbounds i32, ptr %tile, i32 %lane
  %result = load i32, ptr %element)";
  };
  Body +=
      Rng.choose<Text>({{3, ThroughMemory}, {1, ThroughStruct}, {1, Directly}});
  addKernel("kernel", Body);
}

} // namespace attune::fuzz
