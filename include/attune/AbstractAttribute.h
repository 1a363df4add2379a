#ifndef ATTUNE_ABSTRACTATTRIBUTE_H
#define ATTUNE_ABSTRACTATTRIBUTE_H

#include "attune/Position.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/iterator.h"
#include "llvm/ADT/iterator_range.h"

namespace attune {

class AbstractAttribute;
class Attributor;
class Solver;

namespace detail {
/// How the solver constructs and names one subclass of `AbstractAttribute`.
struct AttributeKind {
  const void *ID;
  size_t Size;
  size_t Alignment;
  AbstractAttribute *(*Construct)(void *Memory, const Position &At);
  llvm::StringRef (*Name)();
};
} // namespace detail

enum class [[nodiscard]] Change : bool { No, Yes };

inline Change changedIf(bool Changed) { return static_cast<Change>(Changed); }

/// The record of one query: an attribute reads the state of `input()`.
class Dependency {
public:
  const AbstractAttribute &input() const { return *Input; }
  /// The input as an \p AA. An assertion checks the cast if RTTI is on or \p AA
  /// is final.
  template <typename AA> const AA &input() const;
  /// What the reader passed to `query`, to tell its inputs apart.
  uint32_t label() const { return Label; }

private:
  friend class AbstractAttribute;
  friend class Solver;

  AbstractAttribute *Reader = nullptr;
  AbstractAttribute *Input = nullptr;
  Dependency *NextOfReader = nullptr;
  Dependency *NextOfInput = nullptr;
  Dependency *NextUnseen = nullptr;
  uint32_t Label = 0;
  bool Unseen = false;
};

using ChangedInputs = llvm::ArrayRef<const Dependency *>;

/// One fact about one position, assumed until something contradicts it.
///
/// The state starts at its most optimistic value, moves only towards the
/// pessimistic one, and can move only finitely often. `update` must be
/// monotone in the inputs. Then solving ends, and at the same least fixpoint in
/// every order. No method may change the IR.
///
/// A subclass declares `static constexpr char ID`, whose address names it, and
/// a constructor that takes a position.
class AbstractAttribute {
public:
  explicit AbstractAttribute(const Position &At) : At(At) {}
  AbstractAttribute(const AbstractAttribute &) = delete;
  AbstractAttribute &operator=(const AbstractAttribute &) = delete;
  virtual ~AbstractAttribute() = default;

  /// Reads the IR and queries the inputs. Their states may not be set yet; the
  /// first `update` receives them all.
  virtual void initialize(Attributor &A) = 0;

  /// Recomputes the state from \p Inputs, those that are new or have changed
  /// since the last update.
  virtual Change update(Attributor &A, ChangedInputs Inputs) = 0;

  /// Moves to a state that holds whatever the inputs are. It may be called in
  /// place of `initialize`.
  virtual void giveUp(Attributor &A) = 0;

  /// Adds the edits that the solved state allows to a plan, which is one of
  /// the contexts of \p A. Whoever provided the plan applies it afterwards.
  virtual void manifest(const Attributor & /*A*/) const {}

  /// For traces and graphs: the state, and what `Position::detail` means.
  virtual void printState(llvm::raw_ostream & /*OS*/) const {}
  virtual void printDetail(llvm::raw_ostream & /*OS*/) const {}
  /// The name of the subclass.
  llvm::StringRef name() const { return Kind->Name(); }

  const Position &position() const { return At; }

  template <typename AA> const AA *as() const {
    return Kind->ID == &AA::ID ? static_cast<const AA *>(this) : nullptr;
  }

  /// The order in the worklist: lower for an input than for its reader, except
  /// around a cycle.
  uint32_t rank() const { return Rank; }

  class InputIterator
      : public llvm::iterator_facade_base<
            InputIterator, std::forward_iterator_tag, const Dependency> {
  public:
    explicit InputIterator(const Dependency *At) : At(At) {}
    const Dependency &operator*() const { return *At; }
    InputIterator &operator++() {
      At = At->NextOfReader;
      return *this;
    }
    using iterator_facade_base::operator++;
    bool operator==(const InputIterator &Other) const { return At == Other.At; }

  private:
    const Dependency *At;
  };

  /// Every query that this attribute has made, the latest first.
  llvm::iterator_range<InputIterator> inputs() const {
    return {InputIterator(Inputs), InputIterator(nullptr)};
  }

private:
  friend class Solver;

  Position At;
  const detail::AttributeKind *Kind = nullptr;
  Dependency *Inputs = nullptr;
  Dependency *Readers = nullptr;
  Dependency *UnseenInputs = nullptr;
  uint32_t Rank = 0;
  uint32_t Updates = 0;
  bool Ranked = false;
  bool Queued = false;
  bool Postponed = false;
  bool GaveUp = false;
};

template <typename AA> const AA &Dependency::input() const {
#ifdef __cpp_rtti
  assert(dynamic_cast<const AA *>(Input) && "the input is of another class");
#else
  if constexpr (std::is_final_v<AA>)
    assert(Input->as<AA>() && "the input is of another class");
#endif
  return static_cast<const AA &>(*Input);
}

} // namespace attune

#endif
