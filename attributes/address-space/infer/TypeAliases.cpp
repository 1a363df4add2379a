#include "address-space/infer/TypeAliases.h"

#include "llvm/Analysis/TypeBasedAliasAnalysis.h"
#include "llvm/IR/LLVMContext.h"

using namespace llvm;

namespace attune {

struct TypeAliases::Analysis {
  explicit Analysis(const TargetLibraryInfo &Library) : Results(Library) {}

  // `Results` and `Query` exist only because `ByType.alias` requires them.
  AAResults Results;
  SimpleAAQueryInfo Query{Results};
  TypeBasedAAResult ByType{/*UsingTypeSanitizer=*/false};
  DenseMap<std::pair<const MDNode *, const MDNode *>, bool> Answers;
};

TypeAliases::TypeAliases(const TargetLibraryInfo &Library)
    : Oracle(std::make_unique<Analysis>(Library)) {}

TypeAliases::~TypeAliases() = default;

const MDNode *TypeAliases::tagOf(const Instruction &Access) {
  return Access.getMetadata(LLVMContext::MD_tbaa);
}

static MemoryLocation locationWith(const MDNode *Tag) {
  MemoryLocation Location;
  Location.AATags.TBAA = const_cast<MDNode *>(Tag);
  return Location;
}

bool TypeAliases::mayAlias(const MDNode *Tag, const MDNode *OtherTag) {
  if (!Tag || !OtherTag || Tag == OtherTag)
    return true;
  auto [Answer, IsNew] = Oracle->Answers.try_emplace({Tag, OtherTag});
  if (IsNew)
    Answer->second =
        Oracle->ByType.alias(locationWith(Tag), locationWith(OtherTag),
                             Oracle->Query, nullptr) != AliasResult::NoAlias;
  return Answer->second;
}

} // namespace attune
