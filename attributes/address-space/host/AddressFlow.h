// Which values may hold the address of shared or private memory, as a pointer,
// an integer or bytes? A write of any other value leaves only global pointers
// behind.
//
//   %bits = ptrtoint ptr %tile to i64            ; carries an address
//   store i64 %bits, ptr %view
//   %word = load i32, ptr %view                  ; so does this
//   %size = load i32, ptr %view.size             ; but not another field
//
// Objects that one value may point to are unified, as in Steensgaard's
// analysis, so the time is about linear. Global memory is not followed: once an
// address has been stored there, AAGlobalWrites distrusts every write.

#ifndef ATTUNE_ADDRESS_SPACE_HOST_ADDRESSFLOW_H
#define ATTUNE_ADDRESS_SPACE_HOST_ADDRESSFLOW_H

#include "target/Space.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"

#include <optional>
#include <vector>

namespace llvm {
class CallBase;
class DataLayout;
class Function;
class GlobalVariable;
class Instruction;
class Module;
class Use;
class Value;
} // namespace llvm

namespace attune {

/// Whether \p Call is inline assembly that only computes: it neither accesses
/// memory nor makes an address.
bool isRegisterOnlyAssembly(const llvm::CallBase &Call);

class AddressFlow {
public:
  /// The addresses of \p Functions are followed too.
  explicit AddressFlow(const llvm::Module &M,
                       llvm::ArrayRef<const llvm::Function *> Functions = {});

  /// For a `memcpy`, whether the bytes that it copies may.
  bool carriesAddress(const llvm::Value &V) const { return Holds.contains(&V); }
  /// Whether the address of \p Followed may be called, or leave the module.
  bool escapes(const llvm::Value &Followed) const;
  /// The variables whose initializers hold an address.
  llvm::ArrayRef<const llvm::GlobalVariable *> tables() const { return Tables; }

private:
  /// One bit for each 8 bytes of an object. The last stands for all the rest.
  using Words = uint64_t;
  /// An index into `Groups`.
  using GroupID = unsigned;

  struct Pointee {
    GroupID In;
    /// From the start of the object, if it is known.
    std::optional<int64_t> Offset = std::nullopt;
  };
  /// Objects that are not told apart.
  struct Group {
    GroupID Leader;
    /// The objects whose addresses these hold, and where.
    std::optional<GroupID> Contents = std::nullopt;
    Words Holding = 0;
    /// The reads that have not met such a word yet.
    llvm::SmallVector<std::pair<const llvm::Value *, Words>, 0> Readers = {};
    Words Read = 0;
    unsigned Size = 1;
    bool Escapes = false;
  };
  /// The objects that unknown code may reach, or bring in.
  static constexpr GroupID Outside = 0;

  void addObjectsOf(const llvm::Function &F);
  void addObject(const llvm::Value &Object, std::optional<GroupID> In = {});
  void addUnknownPointer(const llvm::Value &Pointer, std::optional<Space> In);
  void solve();
  void followUse(const llvm::Use &U, Pointee To);
  void followCall(const llvm::CallBase &Call, const llvm::Use &U, Pointee To);
  void followResult(const llvm::Function &F, Pointee To);
  void followInitializer(const llvm::GlobalVariable &Table, GroupID Held);
  void followWrite(const llvm::Instruction &Write, const llvm::Value &Address,
                   const llvm::Value &Stored);

  GroupID newGroup();
  GroupID leaderOf(GroupID Member) const;
  Words wordsOf(const llvm::Instruction &Access, Pointee At) const;
  void hold(const llvm::Value &V, Pointee To);
  void read(const llvm::Instruction &Reader, Pointee From);
  void write(GroupID Into, Words Written, GroupID Stored);
  void wake(Group &In, Words Written, GroupID Stored);
  void unify(GroupID First, GroupID Second);

  const llvm::DataLayout &Layout;
  const SpaceNumbering &Spaces;
  std::vector<Group> Groups;
  /// Where one statement of inline assembly may leave a value for the next.
  GroupID Registers = 0;
  llvm::DenseMap<const llvm::Value *, Pointee> Holds;
  llvm::DenseMap<const llvm::Function *, GroupID> Results;
  llvm::SmallVector<const llvm::GlobalVariable *> Tables;
  /// The spaces in which some pointer may point to any object.
  llvm::SmallVector<Space, 2> Untraceable;
  llvm::SmallVector<const llvm::Value *> Changed;
  llvm::SmallVector<std::pair<GroupID, GroupID>> ToUnify;
};

} // namespace attune

#endif
