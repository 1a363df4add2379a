#include "Names.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace attune::tool {

/// Drops the brackets that \p Name starts with. It may be cut off within them.
static StringRef afterBrackets(StringRef Name) {
  // In parentheses, `<` and `>` may be comparisons.
  unsigned Round = 0;
  unsigned Angle = 0;
  do {
    if (Name.consume_front("->"))
      continue;
    char C = Name.front();
    Round += (C == '(') - (C == ')');
    if (Round == 0)
      Angle += (C == '<') - (C == '>');
    Name = Name.drop_front();
  } while (!Name.empty() && (Round != 0 || Angle != 0));
  return Name;
}

/// The length of the "operator<<" or the like that \p Name starts with, or 0.
static size_t operatorLength(StringRef Name) {
  StringRef Rest = Name;
  if (!Rest.consume_front("operator"))
    return 0;
  // The second `<` of "operator<<int>(int)" starts template arguments.
  if (Rest.starts_with("<<") && Rest.size() > 2 && isAlpha(Rest[2]))
    Rest = Rest.drop_front();
  else
    for (StringRef Symbol : {"()", "<=>", "<<", ">>", "->", "<", ">", " "})
      if (Rest.consume_front(Symbol))
        break;
  return Name.size() - Rest.size();
}

static std::string shorten(StringRef Name) {
  std::string Short;
  bool SawParameters = false;
  while (!Name.empty()) {
    if (size_t Length = operatorLength(Name)) {
      Short += Name.take_front(Length);
      Name = Name.drop_front(Length);
    } else if (Name.consume_front("(anonymous namespace)::") ||
               Name.consume_front(" const")) {
      continue;
    } else if (Name.starts_with("<") || Name.starts_with("(")) {
      Short += Name.starts_with("<") ? "<...>" : "";
      SawParameters |= Name.starts_with("(");
      Name = afterBrackets(Name);
    } else if (Name.consume_front(" ")) {
      // What came so far is a template's return type.
      if (!SawParameters && !StringRef(Short).contains("operator"))
        Short.clear();
    } else {
      Short += Name.front();
      Name = Name.drop_front();
    }
  }
  return Short;
}

std::string shortenNames(StringRef Text) {
  std::string Result;
  bool IsName = false;
  for (StringRef Part : split(Text, '`')) {
    Result += IsName ? "`" + shorten(Part) + "`" : Part.str();
    IsName = !IsName;
  }
  return Result;
}

std::string kernelName(StringRef Symbol) {
  StringRef Rest = Symbol;
  if (!Rest.consume_front("_Z"))
    return Symbol.str();
  bool IsNested = Rest.consume_front("N");
  SmallVector<StringRef> Parts;
  do {
    size_t Length = 0;
    Rest.consume_front("L");
    if (Rest.consumeInteger(10, Length) || Length > Rest.size())
      return Symbol.str();
    if (!Rest.starts_with("_GLOBAL__N"))
      Parts.push_back(Rest.take_front(Length));
    Rest = Rest.drop_front(Length);
  } while (IsNested && !Rest.starts_with("I") && !Rest.starts_with("E"));
  return join(Parts, "::") + (Rest.starts_with("I") ? "<...>" : "");
}

} // namespace attune::tool
