// Short C++ names for reports. Both functions take linear time, unlike
// `llvm::demangle`, whose result can double with each few characters.

#ifndef ATTUNE_TOOL_NAMES_H
#define ATTUNE_TOOL_NAMES_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace attune::tool {

/// Shortens each name between backticks in \p Text: `void ns::f<A<int>>(int)`
/// becomes `ns::f<...>`.
std::string shortenNames(llvm::StringRef Text);

/// `ns::f<...>` for the symbol of that function, and \p Symbol itself if it is
/// not mangled so simply.
std::string kernelName(llvm::StringRef Symbol);

} // namespace attune::tool

#endif
