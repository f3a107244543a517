"""Typedefs for the structs, and a function over WebAssembly's memory for each call."""

import json

from header import Function, Header, Kind, Member, Parameter, Type, Way, camel, pascal

OPENING = """// Made from ledge.h by bindings/generate.
/** @import { Runtime } from "../runtime.js" */
import { getInt64, listOf, numberOf, setInt64 } from "../values.js";
"""
ACCESSORS = {"uint8_t": "Uint8", "int32_t": "Int32", "uint32_t": "Uint32", "double": "Float64"}


def annotation(one: Type) -> str:
    plain = {Kind.NUMBER: "number", Kind.BOOL: "boolean", Kind.HANDLE: "bigint"}
    return plain.get(one.kind, pascal(one.name))


def names_of(one: Type) -> str:
    return f"{one.name.upper()}_NAMES"


def read(one: Type, at: str) -> str:
    if one.kind == Kind.STRUCT:
        return f"read{pascal(one.name)}(data, {at})"
    if one.size == 8 and one.stored_as != "double":
        return f"getInt64(data, {at})"
    value = f"data.get{ACCESSORS[one.stored_as]}({at}{', true' if one.size > 1 else ''})"
    if one.kind == Kind.ENUM:
        return f"{names_of(one)}[{value}]"
    return f"{value} !== 0" if one.kind == Kind.BOOL else value


def number(one: Type, value: str) -> str:
    if one.kind == Kind.ENUM:
        return f"numberOf({names_of(one)}, {value})"
    return f"{value} ? 1 : 0" if one.kind == Kind.BOOL else value


def write(one: Type, at: str, value: str) -> str:
    if one.kind == Kind.STRUCT:
        return f"write{pascal(one.name)}(data, {at}, {value})"
    if one.size == 8 and one.stored_as != "double":
        return f"setInt64(data, {at}, {value})"
    order = ", true" if one.size > 1 else ""
    return f"data.set{ACCESSORS[one.stored_as]}({at}, {number(one, value)}{order})"


def read_member(owner: Type, member: Member) -> str:
    if not member.length:
        return read(member.type, f"at + {member.offset}")
    count = next(one for one in owner.members if one.name == f"{member.name}_count")
    item = read(member.type, f"at + {member.offset} + {member.type.size} * i")
    return f"listOf({read_member(owner, count)}, (i) => {item})"


def struct_lines(one: Type) -> list[str]:
    name = pascal(one.name)
    lines = ["/**", f" * @typedef {{object}} {name}"]
    for member in one.shown:
        inner = annotation(member.type) + ("[]" if member.length else "")
        lines.append(f" * @property {{{inner}}} {camel(member.name)} {member.comment}")
    fields = ", ".join(f"{camel(m.name)}: {read_member(one, m)}" for m in one.shown)
    lines += [" */", f"/** @type {{(data: DataView, at: number) => {name}}} */"]
    lines.append(f"const read{name} = (data, at) => ({{ {fields} }});")
    if any(member.length for member in one.shown):
        return lines
    lines.append(f"/** @type {{(data: DataView, at: number, value: {name}) => void}} */")
    lines.append(f"const write{name} = (data, at, value) => {{")
    lines += [f"    data.setUint32(at, {one.size}, true);"] if one.is_options else []
    for member in one.shown:
        value = f"value.{camel(member.name)}"
        lines.append(f"    {write(member.type, f'at + {member.offset}', value)};")
    return lines + ["};"]


def declared(one: Parameter) -> str:
    given = annotation(one.type)
    if one.way == Way.ARRAY:
        given = "Uint8Array" if one.type.size == 1 else f"ArrayLike<{given}>"
    given = {Way.TEXT: "string", Way.ADDRESS: "number"}.get(one.way, given)
    return f" * @param {{{given}{' | undefined' if one.optional else ''}}} {camel(one.name)}"


def argument(one: Parameter, at: str) -> str:
    name = camel(one.name)
    if one.way == Way.STRUCT:
        return f"{name} ? {at} : 0" if one.optional else at
    if one.way == Way.ARRAY and one.type.size == 1:
        return f"...runtime.bytes({name})"
    if one.way == Way.ARRAY:
        writer = f"(data, at, item) => {write(one.type, 'at', 'item')}"
        return f"...runtime.array({name}, {one.type.size}, {writer})"
    return f"runtime.text({name})" if one.way == Way.TEXT else number(one.type, name)


def body_of(function: Function) -> tuple[str, list[str]]:
    """Its type and its lines. Structs go one after another in the runtime's scratch memory."""
    lines, arguments, used = ["const { scratch } = runtime;"], [], 0
    for one in function.inputs:
        arguments.append(argument(one, f"scratch + {used}"))
        if one.way == Way.STRUCT:
            writing = write(one.type, f"scratch + {used}", camel(one.name))
            lines.append(f"{f'if ({camel(one.name)}) ' if one.optional else ''}{writing};")
            used += one.type.size
    lines = [line.replace("(data,", "(runtime.data,") for line in lines]
    call = ", ".join([f"runtime.c.ledge_{function.name}(runtime.context", *arguments])
    out, at = function.output, f"scratch + {used}"
    if not out:
        return "void", lines + [f"runtime.check({call}));"]
    if out.way == Way.LIST:
        listing = f"runtime.list({out.type.size}, (...room) => {call}, ...room))"
        if out.type.name == "char":
            return "string", lines + [f"return runtime.textOf({listing});"]
        if out.type.size == 1:
            return "Uint8Array<ArrayBuffer>", lines + [f"return {listing}.slice();"]
        item = read(out.type, f"bytes.byteOffset + {out.type.size} * i")
        lines += [f"const bytes = {listing};", "const { data } = runtime;"]
        lines.append(f"return listOf(bytes.length / {out.type.size}, (i) => {item});")
        return annotation(out.type) + "[]", lines
    if out.type.is_options:
        lines.append(f"runtime.data.setUint32({at}, {out.type.size}, true);")
    lines += [f"runtime.check({call}, {at}));", "const { data } = runtime;"]
    if out.type.stored_as == "uint64_t":
        return "bigint", lines + [f"return data.getBigUint64({at}, true);"]
    return annotation(out.type), lines + [f"return {read(out.type, at)};"]


def function_lines(function: Function) -> list[str]:
    result, body = body_of(function)
    names = ", ".join(["runtime", *(camel(one.name) for one in function.inputs)])
    lines = ["/**", " * @param {Runtime} runtime", *map(declared, function.inputs)]
    lines += [f" * @returns {{{result}}}", " */"]
    lines.append(f"export function {camel(function.name)}({names}) {{")
    return lines + ["    " + line for line in body] + ["}"]


def javascript_module(header: Header) -> str:
    lines = [OPENING]
    for one in header.of_kind(Kind.ENUM):
        name = pascal(one.name)
        lines.append(f"/** @typedef {{{' | '.join(map(json.dumps, one.values))}}} {name} */")
        lines.append(f"/** @type {{readonly {name}[]}} */")
        lines.append(f"export const {names_of(one)} = {json.dumps(one.values)};")
    for name, flags in header.flags.items():
        lines.append(f"export const {pascal(name)} = Object.freeze({json.dumps(flags)});")
    for one in header.of_kind(Kind.STRUCT):
        lines += struct_lines(one)
    for function in header.functions:
        lines += function_lines(function)
    return "\n".join(lines) + "\n"
