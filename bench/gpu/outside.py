"""Splits a program of attune-fuzz into what Attune may see and what is outside it.

docs/testing.md describes the attributes that mark the outside. This works on the text of a
program as attune-fuzz prints it.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

DEFINITION = re.compile(r"^@\w+ = .*$|^define .*\{\n(?:.*\n)*?\}$", re.M)
LINKAGE = r"\b(internal|private|weak|weak_odr|linkonce|linkonce_odr) "


@dataclass
class Definition:
    text: str
    name: str
    attributes: dict[str, str]

    @property
    def is_outside(self) -> bool:
        return "outside" in self.attributes

    @property
    def is_variable(self) -> bool:
        return self.text.startswith("@")

    def variable_parts(self) -> tuple[str, str]:
        """What stands between the name and the type, and the type."""
        match = re.fullmatch(r"@\w+ = (.*?\b(?:global|constant)) (.*)", self.text)
        assert match
        depth = 0
        for end, letter in enumerate(match[2]):
            depth += (letter in "[{<") - (letter in "]}>")
            if depth == 0 and letter == " ":
                break
        return match[1], match[2][:end]

    def declaration(self) -> str:
        if self.is_variable:
            qualifiers, value_type = self.variable_parts()
            alignment = "".join(re.findall(r", align \d+", self.text))
            qualifiers = re.sub(LINKAGE, "", qualifiers)
            return f"@{self.name} = external {qualifiers} {value_type}{alignment}"
        header = re.sub(LINKAGE, "", self.text.partition(" {\n")[0].removeprefix("define "))
        callback = "".join(re.findall(r" !callback !\d+", header))
        return f"declare{callback} {header.replace(callback, '')}"


class Program:
    def __init__(self, text: str) -> None:
        # PTX allows no dot in the name of a symbol.
        self.text = re.sub(r"@(?!llvm\.)[\w.]+", lambda name: name[0].replace(".", "_"), text)
        self.groups = {number: dict(re.findall(r'"([^"]+)"(?:="([^"]*)")?', content))
                       for number, content in re.findall(r"^attributes (#\d+) = (.*)", text, re.M)}
        self.definitions = [self.parse(match[0]) for match in DEFINITION.finditer(self.text)]

    def parse(self, text: str) -> Definition:
        header = text.partition("\n")[0]
        group = re.search(r"#\d+", header)
        return Definition(text, re.findall(r"@(\w+)", header)[0],
                          self.groups[group[0]] if group else {})

    def rewrite(self, change: Callable[[Definition], str]) -> str:
        return DEFINITION.sub(lambda match: change(self.parse(match[0])), self.text)

    def inside(self) -> str:
        return self.rewrite(lambda d: d.declaration() if d.is_outside else d.text)

    def outside(self) -> str:
        """To be linked with --override: a replacement takes the name of what it replaces."""
        new_names = {d.name: d.attributes["replaces"].replace(".", "_")
                     for d in self.definitions if "replaces" in d.attributes}
        by_name = {d.name: d for d in self.definitions}

        def keep(d: Definition) -> str:
            if d.is_variable and d.name in new_names:
                # The two may differ in their address space.
                wanted = re.sub(LINKAGE, "", by_name[new_names[d.name]].variable_parts()[0])
                return d.text.replace(d.variable_parts()[0], wanted, 1)
            if d.is_outside:
                return d.text
            return "" if d.name in new_names.values() else d.declaration()

        return re.sub(r"@(\w+)", lambda name: "@" + new_names.get(name[1], name[1]),
                      self.rewrite(keep))

    def launches(self) -> dict[str, str]:
        """The kernel for each table of arguments."""
        return {d.name: d.attributes["launches"].replace(".", "_")
                for d in self.definitions if "launches" in d.attributes}

    def lanes(self) -> int:
        return max(int(d.attributes.get("lanes", 1)) for d in self.definitions)

    def visible_numbers(self) -> list[str]:
        """The variables in global memory that the host can read, and that hold no address."""
        parts = {d.name: d.variable_parts() for d in self.definitions if d.is_variable}
        return [name for name, (qualifiers, value_type) in parts.items() if "ptr" not in value_type
                and not re.search(rf"{LINKAGE}|addrspace\([34]\)|constant", qualifiers)]

    def host_passes_constants(self) -> bool:
        return any("addrspace(4) @" in d.text for d in self.definitions
                   if d.is_variable and (d.is_outside or "externally_initialized" in d.text))
