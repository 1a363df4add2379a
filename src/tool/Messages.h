#ifndef ATTUNE_TOOL_MESSAGES_H
#define ATTUNE_TOOL_MESSAGES_H

#include "llvm/Support/Error.h"
#include "llvm/Support/WithColor.h"

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace attune::tool {

inline constexpr const char *ProgramName = "attune-opt";

template <typename... Ts>
llvm::Error failure(fmt::format_string<Ts...> Format, Ts &&...Values) {
  return llvm::createStringError(
      fmt::format(Format, std::forward<Ts>(Values)...));
}

inline void warn(const llvm::Twine &Message) {
  llvm::WithColor::warning(llvm::errs(), ProgramName) << Message << '\n';
}

/// "1 access", "2 accesses".
inline std::string counted(uint64_t Count, std::string_view One,
                           std::string_view Many) {
  return fmt::format("{} {}", Count, Count == 1 ? One : Many);
}

} // namespace attune::tool

#endif
