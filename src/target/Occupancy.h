#ifndef ATTUNE_TARGET_OCCUPANCY_H
#define ATTUNE_TARGET_OCCUPANCY_H

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace attune {

/// How a GPU trades each lane's registers for waves in flight. The figures are
/// those of sm_90 and gfx90a; other chips differ in scale, not in kind.
class Occupancy {
public:
  explicit Occupancy(const llvm::Module &M);

  /// Up to this many registers, no wave is lost.
  unsigned freeRegisters() const { return IsAMDGPU ? 64 : 32; }
  /// The most registers that the launch bounds of \p F allow. More values
  /// spill.
  unsigned mostRegisters(const llvm::Function &F) const;
  /// How far the register numbers reach if a callee needs \p Registers.
  unsigned spanInCallee(unsigned Registers) const;

private:
  bool IsAMDGPU;
};

} // namespace attune

#endif
