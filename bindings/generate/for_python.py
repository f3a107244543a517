"""Named tuples for the structs, and a function over ctypes for each call."""

from header import Function, Header, Kind, Member, Parameter, Type, Way, pascal

OPENING = '''"""Made from ledge.h by bindings/generate."""

from __future__ import annotations

import ctypes as c
from enum import IntFlag
from typing import Iterable, Literal, NamedTuple, TypedDict

from . import _library as lib
'''


def c_type(one: Type) -> str:
    return f"C{pascal(one.name)}" if one.members else "c.c_" + one.stored_as.replace("_t", "")


def annotation(one: Type, given: bool = False) -> str:
    if one.kind in (Kind.NUMBER, Kind.HANDLE):
        return "float" if one.stored_as == "double" else "int"
    is_plain = one.members and all(member.type.name == "double" for member in one.members)
    if given and is_plain:
        return "Iterable[float]"
    return "bool" if one.kind == Kind.BOOL else pascal(one.name)


def read(one: Type, value: str) -> str:
    if one.kind == Kind.ENUM:
        return f"{one.name.upper()}_NAMES[{value}]"
    if one.kind == Kind.STRUCT:
        return f"read_{one.name}({value})"
    return f"{value} != 0" if one.kind == Kind.BOOL else value


def make(one: Type, value: str) -> str:
    if one.kind == Kind.ENUM:
        return f"lib.number_of({one.name.upper()}_NAMES, {value})"
    if one.kind == Kind.STRUCT:
        return f"make_{one.name}({value})"
    return f"bool({value})" if one.kind == Kind.BOOL else value


def read_member(member: Member) -> str:
    if member.length:
        items = f"raw.{member.name}[: raw.{member.name}_count]"
        return f"tuple({read(member.type, 'item')} for item in {items})"
    return read(member.type, f"raw.{member.name}")


def struct_lines(one: Type) -> list[str]:
    name, raw = pascal(one.name), c_type(one)
    lines = [f"class {name}({'TypedDict, total=False' if one.is_options else 'NamedTuple'}):"]
    for member in one.shown:
        inner = annotation(member.type)
        lines.append(f"    {member.name}: " + (f"tuple[{inner}, ...]" if member.length else inner))
        lines += [f"    {member.comment!r}"] if member.comment else []
    lines += [f"class {raw}(c.Structure):", "    _fields_ = ["]
    for member in one.members:
        times = f" * {member.length}" if member.length else ""
        lines.append(f"        ({member.name!r}, {c_type(member.type)}{times}),")
    fields = ", ".join(f"{member.name}={read_member(member)}" for member in one.shown)
    lines += [
        "    ]",
        f"def read_{one.name}(raw: {raw}) -> {name}:",
        f"    return {name}({fields})",
    ]
    if any(member.length for member in one.shown):
        return lines
    lines.append(f"def make_{one.name}(value: {annotation(one, True)}) -> {raw}:")
    if one.is_options:
        made = [f"size={one.size}"]
        made += [f"{m.name}={make(m.type, f'value[{m.name!r}]')}" for m in one.shown]
    else:
        lines.append(f"    {', '.join(member.name for member in one.shown)} = value")
        made = [f"{member.name}={make(member.type, member.name)}" for member in one.shown]
    return lines + [f"    return {raw}({', '.join(made)})"]


def declared(one: Parameter) -> str:
    given = annotation(one.type, True)
    if one.way == Way.ARRAY:
        given = "bytes" if one.type.size == 1 else f"Iterable[{given}]"
    given = {Way.TEXT: "str", Way.ADDRESS: "int"}.get(one.way, given)
    return f"{one.name}_: {given}" + (" | None" if one.optional else "")


def argument(one: Parameter) -> str:
    name = one.name + "_"
    if one.way == Way.VALUE:
        return f"{c_type(one.type)}({make(one.type, name)})"
    if one.way == Way.STRUCT:
        pointer = f"c.byref({make(one.type, name)})"
        return f"None if {name} is None else {pointer}" if one.optional else pointer
    if one.way == Way.ARRAY and one.type.size == 1:
        return f"*lib.byte_array({name})"
    if one.way == Way.ARRAY:
        return f"*lib.array({c_type(one.type)}, [{make(one.type, 'item')} for item in {name}])"
    return f"lib.text({name})" if one.way == Way.TEXT else f"c.c_void_p({name})"


def function_lines(function: Function) -> list[str]:
    call = ", ".join([f"lib.c.ledge_{function.name}", *map(argument, function.inputs)])
    out = function.output
    if not out:
        result, body = "None", [f"lib.call({call})"]
    elif out.way == Way.RESULT:
        result = annotation(out.type)
        body = [
            f"out = {c_type(out.type)}({out.type.size if out.type.is_options else ''})",
            f"lib.call({call}, c.byref(out))",
            f"return {read(out.type, 'out' if out.type.members else 'out.value')}",
        ]
    elif out.type.size == 1:
        is_text = out.type.name == "char"
        result = "str" if is_text else "bytes"
        decoding = '.decode(errors="replace")' if is_text else ""
        body = [f"return bytes(lib.call_for_list(c.c_uint8, {call})){decoding}"]
    else:
        result = f"list[{annotation(out.type)}]"
        items = f"lib.call_for_list({c_type(out.type)}, {call})"
        body = [f"return [{read(out.type, 'item')} for item in {items}]"]
    opening = f"def {function.name}({', '.join(map(declared, function.inputs))}) -> {result}:"
    return [opening] + ["    " + line for line in body]


def python_module(header: Header) -> str:
    lines = [OPENING]
    for one in header.of_kind(Kind.ENUM):
        name = pascal(one.name)
        lines.append(f"{name} = Literal{one.values}")
        lines.append(f"{one.name.upper()}_NAMES: tuple[{name}, ...] = {tuple(one.values)}")
    for name, flags in header.flags.items():
        lines.append(f"class {pascal(name)}(IntFlag):")
        lines += [f"    {flag.upper()} = {bit}" for flag, bit in flags.items()]
    for one in header.of_kind(Kind.STRUCT):
        lines += struct_lines(one)
    for function in header.functions:
        lines += function_lines(function)
    return "\n".join(lines) + "\nlib.status_names.extend(STATUS_NAMES)\n"
