#ifndef ATTUNE_DIFFERENTIAL_GENERATOR_HAZARDS_HAZARDWRITER_H
#define ATTUNE_DIFFERENTIAL_GENERATOR_HAZARDS_HAZARDWRITER_H

#include "generator/Dialect.h"

#include "llvm/ADT/Twine.h"

#include <string>

namespace attune::fuzz {

/// Where a helper is defined, and so when it may be inlined.
/// `Exported` is in this file and never inlined, but not internal.
enum class Home : uint8_t { NeverInlined, Exported, ThisFile, OtherFile };

/// Writes one program. Each scenario adds a kernel, in which these are defined:
///
///   %data    64 words from the host, which nothing writes
///   %links   two pointers to them, in global memory
///   %a, %b   uniform numbers
///   %lane    from 0 to 3
///
/// The kernel's last block must define `%result`.
class HazardWriter {
public:
  HazardWriter(const Dialect &Uses, Random &Rng) : Uses(Uses), Rng(Rng) {}

  std::string write();

private:
  using Text = std::string;

  // Hazards.cpp

  Home anyHome();
  Home inlinableHome();
  /// \p Head is as in `i32 @f(ptr %p)`.
  void define(Home Where, const llvm::Twine &Head, const llvm::Twine &Body,
              const llvm::Twine &Attributes = "");
  void addKernel(llvm::StringRef Name, const llvm::Twine &Body,
                 llvm::StringRef LaunchAttributes = "",
                 llvm::StringRef Attributes = "");
  /// Defines %Name as the generic address of a new local variable.
  Text variable(llvm::StringRef Name, llvm::StringRef Type) const;
  /// Defines `%uniform`, from 0 to 3, in a function with `%links` and `%a`.
  /// Mostly it takes Attune to make it look uniform.
  Text uniformNumber();
  Text barrier() const;

  // Lanes.cpp: values that LLVM takes as uniform.

  void atomicAfterLoop();
  Text loopWithEarlyExit();
  void atomicAfterLoopThroughMemory();
  void maskedLoadOfStack();
  void maskedLaneId();
  void returnedVariable();

  // Frames.cpp: the addresses of local variables.

  void choiceOfArrays();
  Text choice();
  void copyFilledElsewhere();

  // Pointers.cpp: pointers that travel through memory.

  void pointerLeftByKernel();
  void pointerPublishedByLane();
  void structCopiedByWords();
  void pointerInView();
  void variableWithoutAlignment();
  void wideAtomicOnAnyOf();

  // Addresses.cpp: addresses as integers, bytes and choices.

  void addressLeftInGlobalMemory();
  Text leaveInSlot();
  void addressAsInteger();
  Text changeAddress(const Text &From, const Text &To);
  void pointerPickedByLiteral();
  void fieldOfMergedPointer();
  void bufferReadInHelper();
  /// Defines `%tile` and `%mine`, which like `%data` have 16 aligned words.
  Text arrays();

  // Contexts.cpp: a struct of many pointers that functions hand on.

  void contextHandedOn();
  Text context(const Text &Name, unsigned Fields);
  void defineLevel(unsigned Level, unsigned Levels, unsigned Fields);

  // Callees.cpp: calls of a function pointer.

  void indirectCall();
  void virtualCall();
  /// Defines `@target.0` and on, of type `i32 (ptr, ptr)`.
  void defineTargets(unsigned Count, const Text &Extra = "");

  // Rows.cpp: neighbouring words, which alignment could make one access.

  void rowsOfWords();
  void alignmentTestedAtRunTime();
  void defineCount();
  Text object(const Text &Name);
  Text row(const Text &Name, const Text &Object);

  // Copies.cpp: variables that calls could pass as values, or without a copy.

  void inputThatIsAlsoOutput();
  void structPassedByValue();
  void optionalOutput();
  void resultCopiedAsBytes();
  Home homeOfACall();
  Text numbered(const Text &Name, unsigned Count);
  Text readsAndWrites();

  // Functions.cpp

  void recursionThatEnds();
  void recursionWithOutput();
  void untypedSubprogram();

  const Dialect &Uses;
  Random &Rng;
  Text Program;
};

} // namespace attune::fuzz

#endif
