/* Attune for C, and for the languages that call LLVM through llvm-c.
 *
 * A function that can fail returns an LLVMErrorRef, which is null on success.
 * Pass any other to LLVMGetErrorMessage or LLVMConsumeError. After an error the
 * module is unchanged.
 *
 * Threads may call these functions at the same time, each with its own context
 * and target machine. */

#ifndef ATTUNE_C_ATTUNE_H
#define ATTUNE_C_ATTUNE_H

#include "llvm-c/Error.h"
#include "llvm-c/ExternC.h"
#include "llvm-c/TargetMachine.h"
#include "llvm-c/Types.h"

LLVM_C_EXTERN_C_BEGIN

/** The outcome of one run on one module. */
typedef struct AttuneOpaqueReport *AttuneReportRef;

/** What a report counts; attune/Report.h describes each. The numbers never
 * change, so a binding may copy them. */
typedef unsigned AttuneCounter;
enum {
  AttuneChanged = 0, /**< 1 if the module changed, or else 0. */
  AttuneNarrowedAccesses = 1,
  AttuneNarrowedComparisons = 2,
  AttuneAnnotatedAccesses = 3,
  AttuneRetypedParameters = 4,
  AttuneRetypedResults = 5,
  AttuneClones = 6,
  AttuneConvertedParameters = 7,
  AttuneRegroupedChains = 8,
  AttuneInRegParameters = 9,
  AttuneSolverRuns = 10,
  AttuneAttributes = 11,
  AttuneUpdates = 12,
  AttuneMostUpdatesOfOne = 13,
  AttuneOutOfBudget = 14 /**< 1 if the work budget ran out, or else 0. */
};

/** Attune's version, as "major.minor.patch". Do not free it. */
const char *AttuneGetVersion(void);

/** Runs Attune alone on \p M, which must verify, and have the architecture of
 * \p Machine and a data layout.
 *
 * \p Options is null, or parameters as in "no-clone;work-budget=9".
 * Unless \p OutReport is null, it gets a report for AttuneDisposeReport, or
 * null after an error. */
LLVMErrorRef AttuneOptimize(LLVMModuleRef M, LLVMTargetMachineRef Machine,
                            const char *Options, AttuneReportRef *OutReport);

/** As LLVMRunPasses, but \p Passes may name `attune` and `attune<...>`, and a
 * default pipeline such as "default<O3>" holds Attune, with \p Options. The
 * demands on \p M are those of AttuneOptimize. */
LLVMErrorRef AttuneRunPasses(LLVMModuleRef M, const char *Passes,
                             LLVMTargetMachineRef Machine, const char *Options);

/** 0 for a null report, or a counter that this version does not have. */
uint64_t AttuneGetCount(AttuneReportRef Report, AttuneCounter Counter);

/** The count of rewrites with this name, as in "narrowed_accesses". 0 for a
 * null report, or a name that this version does not have. */
uint64_t AttuneGetNamedCount(AttuneReportRef Report, const char *Name);

/** Frees \p Report, which may be null. */
void AttuneDisposeReport(AttuneReportRef Report);

LLVM_C_EXTERN_C_END

#endif
