#include "Output.h"

#include "Messages.h"

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/Support/Errc.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"

#include <filesystem>

#include <fcntl.h>
#include <unistd.h>

using namespace llvm;
namespace fs = sys::fs;

namespace attune::tool {

static Error writeFailure(const std::string &Name, std::error_code Cause) {
  if (!Cause)
    return Error::success();
  return failure("cannot write {}: {}", Name, Cause.message());
}

void reserveStandardStreams() {
  // `open` takes the lowest free descriptor; I/O on a directory still fails.
  for (int Descriptor : {STDIN_FILENO, STDOUT_FILENO})
    if (fcntl(Descriptor, F_GETFD) == -1)
      std::ignore = ::open("/", O_RDONLY);
  std::ignore = sys::Process::FixupStandardFileDescriptors();
}

/// The file that a write to \p Path reaches, even through a dangling symlink.
static std::filesystem::path destinationOf(const std::string &Path) {
  constexpr unsigned MaxLinks = 40;
  std::error_code Ignored;
  std::filesystem::path At = Path;
  for (unsigned Links = 0;
       Links != MaxLinks && std::filesystem::is_symlink(At, Ignored); ++Links)
    At = At.parent_path() / std::filesystem::read_symlink(At, Ignored);
  return At;
}

static std::string folderOf(const std::filesystem::path &File) {
  return File.has_parent_path() ? File.parent_path() : ".";
}

bool clashes(const std::string &Path, const std::string &Other, int Standard) {
  fs::file_status First;
  fs::file_status Second;
  if (!(Path == "-" ? fs::status(STDOUT_FILENO, First)
                    : fs::status(Path, First)) &&
      !(Other == "-" ? fs::status(Standard, Second)
                     : fs::status(Other, Second)))
    // Two writers may share a character device: a terminal or /dev/null.
    return fs::equivalent(First, Second) &&
           First.type() != fs::file_type::character_file;
  std::filesystem::path Left = destinationOf(Path);
  std::filesystem::path Right = destinationOf(Other);
  return Left.filename() == Right.filename() &&
         fs::equivalent(folderOf(Left), folderOf(Right));
}

bool isStandardOutput(const std::string &Path) {
  fs::file_status Named;
  fs::file_status Standard;
  return Path == "-" ||
         (!fs::status(Path, Named) && !fs::status(STDOUT_FILENO, Standard) &&
          fs::equivalent(Named, Standard));
}

Error checkWritable(const std::string &Path) {
  if (isStandardOutput(Path))
    return Error::success();
  if (fs::is_directory(Path))
    return writeFailure(Path, errc::is_a_directory);
  if (fs::exists(Path))
    return writeFailure(Path, fs::access(Path, fs::AccessMode::Write));
  return writeFailure(
      Path, fs::access(folderOf(destinationOf(Path)), fs::AccessMode::Write));
}

Error finishWriting(raw_fd_ostream &OS, const std::string &Name) {
  OS.flush();
  std::error_code Cause = OS.error();
  OS.clear_error();
  return writeFailure(Name, Cause);
}

Error OutputFile::open() {
  if (isStandardOutput(Path))
    return Error::success();
  std::error_code Cause;
  // Renaming would destroy a device or a pipe.
  if (fs::exists(Path) && !fs::is_regular_file(Path)) {
    Own.emplace(Path, Cause);
    return writeFailure(Path, Cause);
  }

  // The destination's name may be too long for a suffix. And `TempFile` would
  // replace each '%' in the directory's name by a random digit.
  Destination = destinationOf(Path);
  std::string Name = fmt::format(
      "{}/.attune-opt.{}.{:x}", folderOf(Destination),
      sys::Process::getProcessId(), sys::Process::GetRandomNumber());
  Own.emplace(Name, Cause, fs::CD_CreateNew);
  if (Cause)
    return writeFailure(Path, Cause);
  Draft = Name;
  sys::RemoveFileOnSignal(Draft);
  // A file system without permissions is no reason to lose the output.
  if (ErrorOr<fs::perms> Permissions = fs::getPermissions(Destination))
    std::ignore = fs::setPermissions(Draft, *Permissions);
  return Error::success();
}

Error OutputFile::flush() {
  return finishWriting(stream(), Own ? Path : "standard output");
}

Error OutputFile::commit() {
  if (Error Failed = flush(); Failed || Draft.empty())
    return Failed;
  if (std::error_code Cause = fs::rename(Draft, Destination))
    return writeFailure(Path, Cause);
  sys::DontRemoveFileOnSignal(std::exchange(Draft, ""));
  return Error::success();
}

OutputFile::~OutputFile() {
  consumeError(flush());
  if (!Draft.empty())
    std::ignore = fs::remove(Draft);
}

void printModule(const Module &M, raw_fd_ostream &OS, bool AsText) {
  if (AsText || OS.is_displayed()) {
    M.print(OS, /*AAW=*/nullptr);
  } else {
    // The order of uses can decide what later passes and the back end do.
    WriteBitcodeToFile(M, OS, /*ShouldPreserveUseListOrder=*/true);
  }
}

} // namespace attune::tool
