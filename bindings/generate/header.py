"""Reads the C header into a model, by the conventions that its opening comment gives."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import Any

from pycparser import CParser, c_ast, c_generator

SIZES = {"uint8_t": 1, "int32_t": 4, "uint32_t": 4, "int64_t": 8, "uint64_t": 8, "double": 8}


class Kind(Enum):
    NUMBER = auto()
    BOOL = auto()
    ENUM = auto()
    HANDLE = auto()
    STRUCT = auto()


@dataclass
class Type:
    name: str  # Without "ledge_".
    kind: Kind
    size: int
    stored_as: str = ""  # One of SIZES, unless it is a struct.
    values: list[str] = field(default_factory=list)  # Of an enum, from 0.
    members: list[Member] = field(default_factory=list)

    @property
    def is_options(self) -> bool:
        return any(member.name == "size" for member in self.members)

    @property
    def shown(self) -> list[Member]:
        """The members that a host's users see."""
        return [m for m in self.members if not re.search("^size$|^reserved$|_count$", m.name)]


@dataclass
class Member:
    name: str
    type: Type
    offset: int
    length: int  # Of an array, whose count is the member NAME_count. Else 0.
    comment: str


class Way(Enum):
    """How a parameter is passed."""

    VALUE = auto()
    TEXT = auto()
    STRUCT = auto()
    ARRAY = auto()  # With the count after it.
    ADDRESS = auto()  # The caller's own memory, in a call that has a `length`.
    RESULT = auto()
    LIST = auto()  # With the capacity and the count after it.


@dataclass
class Parameter:
    name: str
    type: Type
    way: Way
    optional: bool = False


@dataclass
class Function:
    """One that takes a context, which is not among its parameters, and returns a status."""

    name: str
    parameters: list[Parameter]

    @property
    def inputs(self) -> list[Parameter]:
        return [one for one in self.parameters if one.way not in (Way.RESULT, Way.LIST)]

    @property
    def output(self) -> Parameter | None:
        return next((one for one in self.parameters if one.way in (Way.RESULT, Way.LIST)), None)


@dataclass
class Header:
    code: str  # With no comments or directives.
    types: dict[str, Type]
    constants: dict[str, int] = field(default_factory=dict)  # All of them, by their C names.
    flags: dict[str, dict[str, int]] = field(default_factory=dict)  # "layer": {"solid": 1}.
    functions: list[Function] = field(default_factory=list)
    prototypes: list[str] = field(default_factory=list)

    def of_kind(self, kind: Kind) -> list[Type]:
        return [one for one in self.types.values() if one.kind == kind]


def camel(name: str) -> str:
    return re.sub("_(.)", lambda match: match[1].upper(), name)


def pascal(name: str) -> str:
    return camel("_" + name)


def type_name(node: Any) -> str:
    while not isinstance(node, c_ast.IdentifierType):
        node = node.type
    return " ".join(node.names)


def read_struct(header: Header, name: str, node: Any, lines: list[str]) -> Type:
    if [member.name for member in node.decls] == ["bits"]:
        return Type(name, Kind.HANDLE, 8, "uint64_t")
    struct = Type(name, Kind.STRUCT, 0)
    for member in node.decls:
        inner = header.types[type_name(member)]
        length = int(member.type.dim.value) if isinstance(member.type, c_ast.ArrayDecl) else 0
        comment = lines[member.coord.line - 1].partition("///<")[2].strip()
        # There is no padding: layout.py has the compilers confirm that.
        struct.members.append(Member(member.name, inner, struct.size, length, comment))
        struct.size += inner.size * max(length, 1)
    return struct


def read_enum(header: Header, node: Any) -> None:
    """One with values is a set of bits. Any other belongs to the typedef before it."""
    items = node.values.enumerators
    values = {item.name: int(item.value.value) if item.value else i for i, item in enumerate(items)}
    header.constants.update(values)
    prefix = os.path.commonprefix(list(values)).rpartition("_")[0] + "_"
    short = {name[len(prefix) :].lower(): value for name, value in values.items()}
    if items[0].value:
        header.flags[prefix.split("_")[1].lower()] = short
    else:
        list(header.types.values())[-1].values = list(short)


def read_parameters(header: Header, nodes: list[Any]) -> list[Parameter]:
    has_length = any(node.name == "length" for node in nodes)
    parameters = []
    for node, after in zip(nodes, [node.name for node in nodes[1:]] + [""]):
        if node.name in ("capacity", "count"):
            continue
        inner = header.types[type_name(node)]
        if not isinstance(node.type, c_ast.PtrDecl):
            way = Way.VALUE
        elif has_length and not inner.is_options:
            way = Way.ADDRESS
        elif "const" not in node.quals:
            way = Way.LIST if after == "capacity" else Way.RESULT
        elif inner.name == "char":
            way = Way.TEXT
        else:
            way = Way.ARRAY if after == "count" else Way.STRUCT
        name = node.name.replace("_or_null", "")
        parameters.append(Parameter(name, inner, way, name != node.name))
    return parameters


def read_header(path: Path) -> Header:
    text = path.read_text(encoding="utf-8")
    code = re.sub(r'//.*|^#.*|^extern "C" {$|^}$|LEDGE_API ', "", text, flags=re.MULTILINE)
    types = {name: Type(name, Kind.NUMBER, size, name) for name, size in SIZES.items()}
    types["char"] = Type("char", Kind.NUMBER, 1, "uint8_t")
    header = Header(code, types)
    known = [f"typedef int {name};" for name in SIZES if name != "double"]
    for node in CParser().parse(" ".join(known) + code).ext[len(known) :]:
        name = (node.name or "").replace("ledge_", "", 1)
        if isinstance(node.type, c_ast.Enum):
            read_enum(header, node.type)
        elif isinstance(node.type, c_ast.FuncDecl):
            header.prototypes.append(c_generator.CGenerator().visit(node))
            if type_name(node.type) == "ledge_status":
                parameters = read_parameters(header, node.type.args.params[1:])
                header.functions.append(Function(name, parameters))
        elif not isinstance(node.type.type, c_ast.Struct):
            stored_as = type_name(node)
            kind = Kind.BOOL if name == "bool" else Kind.ENUM
            types[node.name] = Type(name, kind, SIZES[stored_as], stored_as)
        elif node.type.type.decls:
            types[node.name] = read_struct(header, name, node.type.type, text.splitlines())
    return header
