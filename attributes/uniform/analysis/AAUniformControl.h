// Do lanes stay together, on their way to a join, out of a loop, or out of a
// function? They do if the branches that decide it are uniform.
//
//   define internal i32 @pick(i1 %c) {
//     br i1 %c, label %a, label %b
//     ...
//     %x = phi i32 [ 1, %a ], [ 2, %b ]     ; uniform as long as %c is
//
// `Deciders` names those branches, and `AAUniform` judges their conditions.

#ifndef ATTUNE_UNIFORM_ANALYSIS_AAUNIFORMCONTROL_H
#define ATTUNE_UNIFORM_ANALYSIS_AAUNIFORMCONTROL_H

#include "attune/Attributor.h"

namespace attune {

class Body;
class LoopNode;
struct Decision;

/// At a result, it is about the choice between returns.
class AAUniformControl : public AbstractAttribute {
public:
  static constexpr char ID = 0;
  using AbstractAttribute::AbstractAttribute;

  static Position joinAt(const Version &In, const llvm::BasicBlock &Join);
  static Position exitOf(const Version &In, const LoopNode &Loop);

  bool staysTogether() const { return State == Together; }
  bool gaveUp() const { return State == Unknown; }

  void initialize(Attributor &A) override;
  Change update(Attributor &A, ChangedInputs Inputs) override;
  void giveUp(Attributor & /*A*/) override { State = Unknown; }
  void printState(llvm::raw_ostream &OS) const override {
    OS << (staysTogether() ? "together" : gaveUp() ? "unknown" : "apart");
  }
  void printDetail(llvm::raw_ostream &OS) const override {
    OS << (position().detail() ? ", out of its loop" : "");
  }

private:
  void follow(Attributor &A, Body &In, const Decision &By);

  enum : uint8_t { Together, Unknown, Apart } State = Together;
};

} // namespace attune

#endif
