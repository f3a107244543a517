"""Declarations for LuaJIT's FFI, and a function over them for each call, which takes tables."""

import re

from header import Function, Header, Kind, Member, Parameter, Type, Way, camel

OPENING = """-- Made from ledge.h by bindings/generate.
local ffi = require("ffi")
ffi.cdef([[
{code}
]])
local lib = require((...):match("(.*)%.") .. ".library")
local c, context, verify = lib.c, lib.context, lib.check
local calls, names, read, write = {{}}, lib.names, {{}}, {{}}
"""


def c_name(one: Type) -> str:
    return one.name if one.kind == Kind.NUMBER else f"ledge_{one.name}"


def read(one: Type, value: str) -> str:
    if one.kind == Kind.STRUCT:
        return f"read.{one.name}({value})"
    if one.kind == Kind.ENUM:
        return f"names.{one.name}[{value} + 1]"
    return f"{value} ~= 0" if one.kind == Kind.BOOL else value


def number(one: Type, value: str) -> str:
    if one.kind == Kind.ENUM:
        return f"lib.numberOf(names.{one.name}, {value})"
    return f"{value} and 1 or 0" if one.kind == Kind.BOOL else value


def write(one: Type, target: str, value: str) -> str:
    if one.kind == Kind.STRUCT:
        return f"write.{one.name}({target}, {value})"
    return f"{target} = {number(one, value)}"


def read_member(member: Member) -> str:
    raw = f"raw.{member.name}"
    if member.length:
        return f"lib.listOf({raw}, {raw}_count, read.{member.type.name})"
    return f"tonumber({raw})" if "64" in member.type.stored_as else read(member.type, raw)


def struct_lines(one: Type) -> list[str]:
    table = "{" + ", ".join(f"{camel(m.name)} = {read_member(m)}" for m in one.shown) + "}"
    if one.name == "part":
        table = f"setmetatable({table}, lib.Part)"
    lines = [f"function read.{one.name}(raw) return {table} end"]
    if any(member.length for member in one.shown):
        return lines
    lines.append(f"function write.{one.name}(raw, value)")
    lines += [f"    raw.size = {one.size}"] if one.is_options else []
    for member in one.shown:
        lines.append(
            "    " + write(member.type, f"raw.{member.name}", f"value.{camel(member.name)}")
        )
    return lines + ["end"]


def argument(one: Parameter) -> str:
    name = camel(one.name)
    if one.way == Way.STRUCT:
        return f"{name} and {name}Raw or nil" if one.optional else f"{name}Raw"
    if one.way == Way.ARRAY:
        return f"lib.text({name}), #{name}" if one.type.size == 1 else f"{name}Raw, #{name}"
    if one.way == Way.VALUE:
        return number(one.type, name)
    return f"lib.text({name})" if one.way == Way.TEXT else name


def function_lines(function: Function) -> list[str]:
    """Each keeps the structs that it passes, so that a call allocates none."""
    kept, body = [], []
    for one in function.inputs:
        name = camel(one.name)
        if one.way == Way.STRUCT:
            kept.append(f'local {name}Raw = ffi.new("{c_name(one.type)}")')
            writing = write(one.type, f"{name}Raw", name)
            body.append(f"if {name} then {writing} end" if one.optional else writing)
        elif one.way == Way.ARRAY and one.type.size > 1:
            body.append(f'local {name}Raw = ffi.new("{c_name(one.type)}[?]", #{name})')
            writing = write(one.type, f"{name}Raw[i - 1]", f"{name}[i]")
            body.append(f"for i = 1, #{name} do {writing} end")
    call = ", ".join([f"c.ledge_{function.name}(context", *map(argument, function.inputs)])
    out = function.output
    if not out:
        body.append(f"verify({call}))")
    elif out.way == Way.RESULT:
        kept.append(f'local out = ffi.new("{c_name(out.type)}[1]")')
        kept += [f"out[0].size = {out.type.size}"] if out.type.is_options else []
        body += [f"verify({call}, out))", f"return {read(out.type, 'out[0]')}"]
    else:
        filling = f"function(into, capacity, count) return {call}, into, capacity, count) end"
        body.append(f'local items, length = lib.list("{c_name(out.type)}", {filling})')
        is_string = out.type.size == 1
        listing = f"lib.listOf(items, length, read.{out.type.name})"
        body.append("return " + ("ffi.string(items, length)" if is_string else listing))
    names = ", ".join(camel(one.name) for one in function.inputs)
    lines = [*kept, f"function calls.{camel(function.name)}({names})"]
    return [
        "do",
        *("    " + line for line in lines + ["    " + one for one in body] + ["end"]),
        "end",
    ]


def lua_module(header: Header) -> str:
    # A handle is passed as its one number is, and LuaJIT compiles no call that takes a struct.
    code = re.sub(r"struct \w+ {\s*uint64_t bits;\s*}", "uint64_t", header.code)
    lines = [OPENING.format(code=re.sub(r"\s*\n\s*\n", "\n", code))]
    for one in header.of_kind(Kind.ENUM):
        lines.append(f"names.{one.name} = {{{', '.join(map(repr, one.values))}}}")
    for name, flags in header.flags.items():
        bits = ", ".join(f"{flag} = {bit}" for flag, bit in flags.items())
        lines.append(f"calls.{name} = {{{bits}}}")
    for one in header.of_kind(Kind.STRUCT):
        lines += struct_lines(one)
    for function in header.functions:
        lines += function_lines(function)
    return "\n".join(lines) + "\nreturn calls\n"
