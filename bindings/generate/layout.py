"""All that a compiled program relies on, as lines of C that compile only while it holds."""

from header import Header, Kind


def layout_assertions(header: Header) -> str:
    lines = [f"CONSTANT({name}, {value})" for name, value in header.constants.items()]
    for name, one in header.types.items():
        if one.kind == Kind.NUMBER:
            continue
        # Options may grow at their end.
        lines.append(f"{'LEAST_SIZE' if one.is_options else 'SIZE'}({name}, {one.size})")
        for member in one.members:
            prefix = "" if member.type.kind == Kind.NUMBER else "ledge_"
            inner = prefix + member.type.name + (f"[{member.length}]" if member.length else "")
            lines.append(f"MEMBER({name}, {member.name}, {inner}, {member.offset})")
    lines.append("// NOLINTBEGIN(readability-redundant-declaration)")
    lines += [prototype + ";" for prototype in header.prototypes]
    return "\n".join(lines) + "\n// NOLINTEND(readability-redundant-declaration)\n"
