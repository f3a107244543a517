#!/usr/bin/env python3
"""Writes api/*.cpp: a use of all that a release's headers declare, read from Clang's syntax tree.

usage: write_api.py INCLUDE_FOLDER

Templates, and classes that are there to be derived from, are used in main.cpp instead.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Node = dict[str, Any]

FUNCTIONS = {"FunctionDecl", "CXXMethodDecl", "CXXConstructorDecl", "CXXConversionDecl"}
ON_PURPOSE = "misc-redundant-expression"
# A release may raise these.
VERSIONS = {"simulation_version", "settings_version"}


def children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child.get("kind") == kind]


def public_members(node: Node) -> Iterator[Node]:
    public = node.get("tagUsed") != "class"
    for member in node.get("inner", []):
        if member["kind"] == "AccessSpecDecl":
            public = member["access"] == "public"
        elif member["kind"] == "FriendDecl":
            yield from children(member, "FunctionDecl")
        elif public and not member.get("isImplicit"):
            yield member


class Scope:
    """A namespace or a class in one header."""

    def __init__(self, source: bytes, node: Node, outer: "Scope | None" = None) -> None:
        self.source = source
        self.node = node
        self.outer = outer
        self.name: str = outer.prefix + node["name"] if outer else ""
        self.prefix: str = self.name + "::" if outer else ""
        nested = {"CXXRecordDecl", "EnumDecl", "TypeAliasDecl", "VarDecl"}
        self.nested = [m["name"] for m in public_members(node) if outer and m["kind"] in nested]

    def spelled(self, text: str) -> str:
        """As it has to be written outside this scope."""
        for name in self.nested:
            text = re.sub(rf"(?<![\w:]){name}\b", self.prefix + name, text)
        return self.outer.spelled(text) if self.outer else text.replace("ledge::", "")

    def type_of(self, node: Node) -> str:
        return self.spelled(node["type"]["qualType"])

    def initial_value(self, node: Node) -> str:
        """What stands after the name of a field or a constant."""
        end = node["range"]["end"]
        start = node["loc"]["offset"] + node["loc"]["tokLen"]
        text = self.source[start : end["offset"] + end["tokLen"]].decode().strip(" =\n")
        if text in ("{}", "std::nullopt"):
            return ""
        own_type = self.type_of(node).removeprefix("const ")
        return own_type + text if text.startswith("{") else self.spelled(text)

    def call(self, function: Node, arguments: list[str]) -> str:
        name, listed = function["name"], ", ".join(arguments)
        const = "const " if re.search(r"\) const\b", function["type"]["qualType"]) else ""
        receiver = f"some<{const}{self.name}&>()"
        is_member = function["kind"] != "FunctionDecl"
        if function["kind"] == "CXXConstructorDecl":
            return f"{self.name}({listed})"
        if function["kind"] == "CXXConversionDecl":
            return f"static_cast<{name.split()[1]}>({receiver})"
        if name == "operator[]":
            return f"{receiver}[{listed}]"
        if name.startswith("operator"):
            return f" {name[8:]} ".join([receiver] * is_member + arguments)
        if function.get("storageClass") == "static" or not is_member:
            return f"{self.prefix}{name}({listed})"
        return f"{receiver}.{name}({listed})"

    def calls(self, function: Node) -> Iterator[str]:
        """With all its arguments, and with only those that have no default."""
        parameters = children(function, "ParmVarDecl")
        arguments = [f"some<{self.type_of(parameter)}>()" for parameter in parameters]
        needed = sum("init" not in parameter for parameter in parameters)
        result = self.type_of(function).split("(")[0].strip()
        if function["kind"] == "CXXConstructorDecl":
            result = self.name
        for count in sorted({needed, len(arguments)}):
            call = self.call(function, arguments[:count])
            if result == "void":
                yield f"{call};"
            elif "auto" in result or "iterator" in result:
                yield f"keep({call});"
            else:
                yield f"gives<{result}>({call});"

    def fields(self) -> Iterator[str]:
        fields = [member for member in public_members(self.node) if member["kind"] == "FieldDecl"]
        if not self.node["definitionData"].get("isAggregate"):
            for field in fields:
                yield f"keep(field<{self.type_of(field)}>(&{self.prefix}{field['name']}));"
            return
        listed = [f'"{self.name}"']
        for field in fields:
            if "detail::" not in self.type_of(field):
                arguments = [f"&{self.prefix}{field['name']}", self.initial_value(field)]
                listed.append(f"field<{self.type_of(field)}>({', '.join(filter(None, arguments))})")
        yield f"expect_fields({', '.join(listed)});"

    def copying(self) -> Iterator[str]:
        data = self.node["definitionData"]
        if data.get("isAbstract"):
            return
        moves_only = data["moveCtor"].get("userDeclared") and not data["copyCtor"].get(
            "userDeclared"
        )
        yield f"static_assert(std::{'movable' if moves_only else 'copyable'}<{self.name}>);"

    def enumerators(self, enum: Node) -> Iterator[str]:
        name = self.prefix + enum["name"]
        listed = [f"{name}::{value['name']}" for value in children(enum, "EnumConstantDecl")]
        base = enum["fixedUnderlyingType"]["qualType"]
        yield f"static_assert(numbered_from_zero<{name}, {base}>({{{', '.join(listed)}}}));"

    def collect(self, checks: list[str], calls: list[str]) -> None:
        for member in public_members(self.node):
            kind, name = member["kind"], self.prefix + member.get("name", "")
            if kind in FUNCTIONS:
                calls += self.calls(member)
            elif kind == "EnumDecl":
                checks += self.enumerators(member)
            elif kind == "TypeAliasDecl":
                aliased = self.type_of(member).replace("struct ", "")
                checks.append(f"static_assert(std::same_as<{name}, {aliased}>);")
            elif kind == "VarDecl":
                relation = ">=" if name in VERSIONS else "=="
                checks.append(f"static_assert({name} {relation} ({self.initial_value(member)}));")
            elif kind == "CXXRecordDecl" and member.get("completeDefinition"):
                inner = Scope(self.source, member, self)
                checks += [*inner.copying(), *inner.fields()]
                inner.collect(checks, calls)


def namespaces(include: Path, headers: list[Path]) -> Iterator[Node]:
    command = ["clang++-19", "-std=c++20", f"-I{include}", "-fsyntax-only", "-xc++", "-"]
    command += ["-Xclang", "-ast-dump=json", "-Xclang", "-ast-dump-filter=ledge"]
    source = "".join(f'#include "{header}"\n' for header in headers)
    dump = subprocess.check_output(command, input=source, text=True)
    yield from json.loads("[" + dump.replace("}\n{", "},{") + "]")


def main() -> None:
    include = Path(sys.argv[1]).resolve()
    headers = sorted(include.glob("ledge/*/*.hpp"))
    checks: dict[str, list[str]] = {header.parent.name: [] for header in headers}
    calls: dict[str, list[str]] = {layer: [] for layer in checks}
    for node in namespaces(include, headers):
        header = Path(node["loc"]["file"])
        layer = header.parent.name
        if node["kind"] == "NamespaceDecl":
            Scope(header.read_bytes(), node).collect(checks[layer], calls[layer])

    for layer in checks:
        own = [header for header in headers if header.parent.name == layer]
        lines = [f"// The released interface of `{layer}`. Made by write_api.py."]
        lines += ['#include "../uses.hpp"', ""]
        lines += [f"#include <{header.relative_to(include)}>" for header in own]
        lines += ["", "namespace ledge::released {", "", f"void check_{layer}() {{", *checks[layer]]
        lines += ["}", "", "// Compiled and linked, but never run.", f"void call_{layer}() {{"]
        lines += [f"// NOLINTBEGIN({ON_PURPOSE})", *calls[layer], f"// NOLINTEND({ON_PURPOSE})"]
        lines += ["}", "", "} // namespace ledge::released", ""]
        path = Path(__file__).parent / "api" / f"{layer}.cpp"
        path.write_text("\n".join(lines))
        subprocess.run(["clang-format-19", "-i", path], check=True)


if __name__ == "__main__":
    main()
