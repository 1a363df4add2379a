#include "attune/Attune.h"

llvm::StringRef attune::version() { return ATTUNE_VERSION; }
