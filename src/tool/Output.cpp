#include "Output.h"

#include "Messages.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/Support/Errc.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <cstdio>

using namespace llvm;
namespace fs = sys::fs;

namespace attune::tool {

static Error writeFailure(const std::string &Name, std::error_code Cause) {
  if (!Cause)
    return Error::success();
  return failure("cannot write {}: {}", Name, Cause.message());
}

bool isStandardOutput(const std::string &Path) {
  fs::file_status Named;
  fs::file_status Standard;
  return Path == "-" ||
         (!fs::status(Path, Named) && !fs::status(fileno(stdout), Standard) &&
          fs::equivalent(Named, Standard));
}

Error checkWritable(const std::string &Path) {
  if (isStandardOutput(Path))
    return Error::success();
  if (fs::is_directory(Path))
    return writeFailure(Path, errc::is_a_directory);
  if (fs::exists(Path))
    return writeFailure(Path, fs::access(Path, fs::AccessMode::Write));
  StringRef Folder = sys::path::parent_path(Path);
  return writeFailure(
      Path, fs::access(Folder.empty() ? "." : Folder, fs::AccessMode::Write));
}

Error finishWriting(raw_fd_ostream &OS, const std::string &Name) {
  OS.flush();
  std::error_code Cause = OS.error();
  OS.clear_error();
  return writeFailure(Name, Cause);
}

static Error print(const Module &M, raw_fd_ostream &OS, const std::string &Name,
                   bool AsText) {
  if (AsText || OS.is_displayed()) {
    M.print(OS, /*AAW=*/nullptr);
  } else {
    // The order of uses can decide what later passes and the back end do.
    WriteBitcodeToFile(M, OS, /*ShouldPreserveUseListOrder=*/true);
  }
  return finishWriting(OS, Name);
}

static Error writeInPlace(const Module &M, const std::string &Path,
                          bool AsText) {
  std::error_code Cause;
  raw_fd_ostream OS(Path, Cause);
  return Cause ? writeFailure(Path, Cause) : print(M, OS, Path, AsText);
}

/// Writes a file beside the destination and renames it once it is whole.
static Error writeAndRename(const Module &M, const std::string &Path,
                            bool AsText) {
  // Replace what a link points to, and not the link.
  SmallString<128> Destination;
  if (fs::real_path(Path, Destination))
    Destination = Path;

  Expected<fs::TempFile> Draft =
      fs::TempFile::create(Destination + ".%%%%%%.tmp");
  if (!Draft)
    return writeFailure(Path, errorToErrorCode(Draft.takeError()));
  raw_fd_ostream OS(Draft->FD, /*shouldClose=*/false);
  if (Error Failed = print(M, OS, Path, AsText))
    return joinErrors(std::move(Failed), Draft->discard());

  // A file system without permissions is no reason to lose the output.
  if (ErrorOr<fs::perms> Permissions = fs::getPermissions(Destination))
    std::ignore = fs::setPermissions(Draft->FD, *Permissions);
  return writeFailure(Path, errorToErrorCode(Draft->keep(Destination)));
}

Error writeModule(const Module &M, const std::string &Path, bool AsText) {
  AsText |= Path.ends_with(".ll");
  if (isStandardOutput(Path))
    return print(M, outs(), "standard output", AsText);

  // Renaming would destroy a device, a pipe or a link to a file yet to be made.
  bool IsSpecial =
      fs::exists(Path) ? !fs::is_regular_file(Path) : fs::is_symlink_file(Path);
  return IsSpecial ? writeInPlace(M, Path, AsText)
                   : writeAndRename(M, Path, AsText);
}

} // namespace attune::tool
