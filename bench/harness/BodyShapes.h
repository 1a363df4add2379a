// The generators whose size is that of a function. `generators()` describes
// them.

#ifndef ATTUNE_BENCH_BODYSHAPES_H
#define ATTUNE_BENCH_BODYSHAPES_H

#include <cstdint>

namespace attune::bench {

class ModuleText;

void writePhis(ModuleText &Out, uint64_t Size);
void writeArithmetic(ModuleText &Out, uint64_t Size);
void writeExits(ModuleText &Out, uint64_t Size);
void writeCursor(ModuleText &Out, uint64_t Size);
void writeVariables(ModuleText &Out, uint64_t Size);
void writeSwitches(ModuleText &Out, uint64_t Size);
void writeInterpreter(ModuleText &Out, uint64_t Size);
void writeNest(ModuleText &Out, uint64_t Size);
void writeOffsets(ModuleText &Out, uint64_t Size);

} // namespace attune::bench

#endif
