#ifndef ATTUNE_UNIT_PARSED_H
#define ATTUNE_UNIT_PARSED_H

#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"

/// A module from text, with its context.
struct Parsed {
  explicit Parsed(llvm::StringRef Text) {
    llvm::SMDiagnostic Error;
    M = llvm::parseAssemblyString(Text, Error, Context);
    if (!M)
      llvm::reportFatalUsageError(Error.getMessage());
  }

  llvm::LLVMContext Context;
  std::unique_ptr<llvm::Module> M;
};

#endif
