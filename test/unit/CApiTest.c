// Uses the C API from C, as a front end that has only llvm-c would.

#include "attune-c/Attune.h"

#include "llvm-c/BitReader.h"
#include "llvm-c/BitWriter.h"
#include "llvm-c/Core.h"
#include "llvm-c/IRReader.h"
#include "llvm-c/Support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(Condition)                                                       \
  do {                                                                         \
    if (!(Condition)) {                                                        \
      fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #Condition);          \
      exit(1);                                                                 \
    }                                                                          \
  } while (0)

static const char AMDGPU[] = "amdgcn-amd-amdhsa";
static const char SharedStore[] = "store i32 7, ptr addrspace(3)";
static const char Source[] =
    "define internal void @put(ptr %p) noinline {\n"
    "  store i32 7, ptr %p\n"
    "  ret void\n"
    "}\n"
    "define void @caller(ptr addrspace(1) %g, ptr addrspace(3) %s) {\n"
    "  %global = addrspacecast ptr addrspace(1) %g to ptr\n"
    "  %shared = addrspacecast ptr addrspace(3) %s to ptr\n"
    "  call void @put(ptr %global)\n"
    "  call void @put(ptr %shared)\n"
    "  ret void\n"
    "}\n";

static LLVMContextRef Context;
static LLVMTargetMachineRef Machine;

static LLVMModuleRef makeModule(void) {
  LLVMModuleRef M;
  char *Problem;
  LLVMMemoryBufferRef Text =
      LLVMCreateMemoryBufferWithMemoryRange(Source, strlen(Source), "m", 1);
  CHECK(!LLVMParseIRInContext(Context, Text, &M, &Problem));
  LLVMSetTarget(M, AMDGPU);
  LLVMTargetDataRef Layout = LLVMCreateTargetDataLayout(Machine);
  LLVMSetModuleDataLayout(M, Layout);
  LLVMDisposeTargetData(Layout);
  return M;
}

static int holds(LLVMModuleRef M, const char *Part) {
  char *Text = LLVMPrintModuleToString(M);
  int Found = strstr(Text, Part) != NULL;
  LLVMDisposeMessage(Text);
  return Found;
}

static int says(LLVMErrorRef Error, const char *Part) {
  if (!Error)
    return 0;
  char *Message = LLVMGetErrorMessage(Error);
  int Found = strstr(Message, Part) != NULL;
  if (!Found)
    fprintf(stderr, "the message is: %s\n", Message);
  LLVMDisposeErrorMessage(Message);
  return Found;
}

static void optimizeReportsWhatItDid(LLVMModuleRef M) {
  AttuneReportRef Report;
  CHECK(!AttuneOptimize(M, Machine, NULL, &Report));
  CHECK(holds(M, SharedStore));
  CHECK(AttuneGetCount(Report, AttuneChanged) == 1);
  CHECK(AttuneGetCount(Report, AttuneClones) == 1);
  CHECK(AttuneGetNamedCount(Report, "clones") == 1);
  CHECK(AttuneGetNamedCount(Report, "no such count") == 0);
  CHECK(AttuneGetCount(Report, AttuneNarrowedAccesses) == 2);
  CHECK(AttuneGetCount(Report, AttuneRetypedParameters) == 2);
  CHECK(AttuneGetCount(Report, AttuneRetypedResults) == 0);
  CHECK(AttuneGetCount(Report, AttuneUpdates) > 0);
  CHECK(AttuneGetCount(Report, AttuneOutOfBudget) == 0);
  CHECK(AttuneGetCount(Report, 1000) == 0);
  AttuneDisposeReport(Report);

  CHECK(!AttuneOptimize(M, Machine, "", &Report));
  CHECK(AttuneGetCount(Report, AttuneChanged) == 0);
  AttuneDisposeReport(Report);
}

static void optionsTakeEffect(LLVMModuleRef M) {
  AttuneReportRef Report;
  CHECK(!AttuneOptimize(M, Machine, "work-budget=1", &Report));
  CHECK(AttuneGetCount(Report, AttuneOutOfBudget) == 1);
  AttuneDisposeReport(Report);
  CHECK(!AttuneOptimize(M, Machine, "no-clone", NULL));
  CHECK(!AttuneRunPasses(M, "default<O2>", Machine, "no-clone"));
  CHECK(!AttuneRunPasses(M, "attune<no-address-space>,verify", Machine, NULL));
  CHECK(!holds(M, SharedStore));
}

static void defaultPipelinesHoldAttune(LLVMModuleRef M) {
  CHECK(!AttuneRunPasses(M, "default<O0>", Machine, NULL));
  CHECK(!holds(M, SharedStore));
  CHECK(!AttuneRunPasses(M, "default<O3>", Machine, NULL));
  CHECK(holds(M, SharedStore));
}

static void badArgumentsAreErrors(LLVMModuleRef M) {
  AttuneReportRef Report = (AttuneReportRef)M;
  CHECK(says(AttuneOptimize(NULL, Machine, NULL, &Report), "module is null"));
  CHECK(!Report && AttuneGetCount(Report, AttuneChanged) == 0);
  AttuneDisposeReport(Report);
  CHECK(says(AttuneOptimize(M, NULL, NULL, NULL), "machine is null"));
  CHECK(says(AttuneOptimize(M, Machine, "fast", NULL), "parameter 'fast'"));
  CHECK(says(AttuneRunPasses(M, "attune", Machine, "fast"), "'fast'"));
  CHECK(says(AttuneRunPasses(M, "attune<fast>", Machine, NULL),
             "unknown attune parameter 'fast'"));
  CHECK(says(AttuneRunPasses(M, "attune,tune", Machine, NULL), "pass 'tune'"));
  CHECK(says(AttuneRunPasses(M, NULL, Machine, NULL), "null or empty"));
  CHECK(!holds(M, SharedStore));
}

static void aWrongTargetIsAnError(LLVMModuleRef M) {
  LLVMSetTarget(M, "nvptx64-nvidia-cuda");
  CHECK(says(AttuneOptimize(M, Machine, NULL, NULL), "is for 'nvptx64"));
  LLVMSetTarget(M, "");
  CHECK(says(AttuneOptimize(M, Machine, NULL, NULL), "no target triple"));
  LLVMSetTarget(M, AMDGPU);
  LLVMSetDataLayout(M, "");
  CHECK(says(AttuneRunPasses(M, "attune", Machine, NULL), "no data layout"));
  CHECK(!holds(M, SharedStore));
}

static void aBrokenModuleIsAnError(LLVMModuleRef M) {
  LLVMAppendBasicBlockInContext(Context, LLVMGetNamedFunction(M, "put"), "b");
  CHECK(says(AttuneOptimize(M, Machine, NULL, NULL),
             "does not verify: Basic Block in function 'put'"));
  CHECK(!holds(M, SharedStore));
}

static void aLazyModuleIsAnError(LLVMModuleRef M) {
  LLVMModuleRef Lazy;
  CHECK(!LLVMGetBitcodeModuleInContext2(
      Context, LLVMWriteBitcodeToMemoryBuffer(M), &Lazy));
  CHECK(says(AttuneOptimize(Lazy, Machine, NULL, NULL), "read lazily"));
  LLVMDisposeModule(Lazy);
}

static void countCloneRemarks(LLVMDiagnosticInfoRef Info, void *Count) {
  char *Text = LLVMGetDiagInfoDescription(Info);
  *(int *)Count += strstr(Text, "`put` now has a private clone") != NULL;
  LLVMDisposeMessage(Text);
}

static void remarksReachTheHandler(LLVMModuleRef M) {
  const char *Flags[] = {"test", "-pass-remarks=attune"};
  LLVMParseCommandLineOptions(2, Flags, "");
  int Count = 0;
  LLVMContextSetDiagnosticHandler(Context, countCloneRemarks, &Count);
  CHECK(!AttuneOptimize(M, Machine, NULL, NULL));
  LLVMContextSetDiagnosticHandler(Context, NULL, NULL);
  CHECK(Count == 1);
}

int main(void) {
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTarget();
  LLVMInitializeAMDGPUTargetMC();
  Context = LLVMContextCreate();
  Machine = LLVMCreateTargetMachine(LLVMGetTargetFromName("amdgcn"), AMDGPU,
                                    "gfx90a", "", LLVMCodeGenLevelDefault,
                                    LLVMRelocPIC, LLVMCodeModelDefault);

  void (*const Tests[])(LLVMModuleRef) = {
      optimizeReportsWhatItDid,   optionsTakeEffect,
      defaultPipelinesHoldAttune, badArgumentsAreErrors,
      aWrongTargetIsAnError,      aBrokenModuleIsAnError,
      aLazyModuleIsAnError,       remarksReachTheHandler};
  for (size_t Number = 0; Number != sizeof Tests / sizeof *Tests; ++Number) {
    LLVMModuleRef M = makeModule();
    Tests[Number](M);
    LLVMDisposeModule(M);
  }

  LLVMDisposeTargetMachine(Machine);
  LLVMContextDispose(Context);
  printf("Attune %s works from C\n", AttuneGetVersion());
  return 0;
}
