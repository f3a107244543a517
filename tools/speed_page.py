"""Writes the benchmarks' output into docs/speed.md, and draws its chart.

`./dev bench --page` calls this. In the output, a line `## name` starts a table, and other lines
of two words are ratios. In the page, each table goes between `<!-- name -->` and `<!-- end -->`.
"""

import math
import os
import platform
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs" / "speed.md"
CHART = ROOT / "docs" / "images" / "speed.svg"

Row = list[str]

# The work that each ratio measures, and its target.
RATIOS: dict[str, tuple[str, float]] = {
    "move_vs_box2d": ("10,000 boxes on full tiles, one `move` each", 150),
    "batch_vs_box2d": ("The same in one batch", 1000),
    "batch_vs_probes": ("The same, against probe points", 2.5),
    "slopes_vs_box2d": ("The batch, on hills of slope tiles", 100),
    "character_vs_box2d": ("10,000 whole side-view characters", 50),
    "crowd_vs_box2d": ("10,000 bodies that also block each other", 15),
    "rays_vs_box2d": ("Rays up to 512 px", 15),
    "load_vs_libtiled": ("Loading a map: the least of four encodings", 5),
}

SCENES = {
    "tiles": "Full tiles",
    "slopes": "Slope tiles",
    "characters": "Characters",
    "crowd": "Crowd",
    "rays": "Rays",
}

ENGINES = {
    "ledge": "Ledge",
    "batch": "Ledge, batch",
    "batch+contacts": "Ledge, batch with contacts",
    "probes": "Probe points (inexact)",
    "chipmunk": "Chipmunk",
    "box2d": "Box2D",
}


def read_output(text: str) -> tuple[dict[str, list[str]], dict[str, float]]:
    tables: dict[str, list[str]] = {}
    ratios: dict[str, float] = {}
    lines: list[str] = []
    for line in text.splitlines():
        words = line.split()
        if line.startswith("## "):
            lines = tables.setdefault(line[3:], [])
        elif line.startswith("|"):
            lines.append(line)
        elif len(words) == 2 and words[0] in RATIOS:
            ratios[words[0]] = float(words[1])
    return tables, ratios


def ratio_table(ratios: dict[str, float]) -> list[str]:
    lines = ["| Name | Work | Times faster | Target |", "|---|---|--:|--:|"]
    for name, (work, target) in RATIOS.items():
        ratio = ratios[name]
        figure = f"{ratio:,.{0 if ratio >= 100 else 1}f}"
        verdict = "" if ratio >= target else ", not met"
        lines.append(f"| `{name}` | {work} | {figure} | {target:,}{verdict} |")
    return lines


def machine(output: str) -> list[str]:
    name = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    cache = (ROOT / "build" / "bench" / "CMakeCache.txt").read_text()
    compiler = re.findall(r"CMAKE_CXX_COMPILER:\w+=(.*)", cache)[0]
    version = subprocess.run([compiler, "--version"], capture_output=True, text=True, check=True)
    lanes = re.findall(r"The batch path used (\w+)", output)[0]
    return [
        "| Processor | Cores | Batch path | Compiler |",
        "|---|--:|---|---|",
        f"| {name[1] if name else platform.machine()} | {os.cpu_count()} | {lanes.upper()} "
        f"| {version.stdout.splitlines()[0]} |",
    ]


def chart(rows: list[Row]) -> str:
    """A dot for each median and a line for its spread, on a logarithmic axis."""
    left, decade, pitch, width = 290, 108, 20, 800

    def x_of(nanoseconds: float) -> float:
        return round(left + decade * math.log10(nanoseconds), 1)

    marks: list[str] = []
    y = 50
    for i, (scene, engine, median, spread, _) in enumerate(rows):
        if i == 0 or scene != rows[i - 1][0]:
            y += 12
            marks.append(f'<text x="16" y="{y + 4}" font-weight="bold">{SCENES[scene]}</text>')
        least, most = (x_of(float(figure)) for figure in spread.split(" to "))
        colour = "#0b6bcb" if ENGINES[engine].startswith("Ledge") else "#777"
        marks += [
            f'<text x="{left - 12}" y="{y + 4}" text-anchor="end">{ENGINES[engine]}</text>',
            f'<path d="M{left} {y}H{least}" stroke="#ccc" stroke-dasharray="1 3"/>',
            f'<path d="M{least} {y}H{most}" stroke="{colour}" stroke-width="2"/>',
            f'<circle cx="{x_of(float(median))}" cy="{y}" r="4.5" fill="{colour}"/>',
            f'<text x="{most + 10:.1f}" y="{y + 4}" fill="{colour}">{median}</text>',
        ]
        y += pitch
    axis: list[str] = []
    for tick in (1, 10, 100, 1000, 10_000):
        axis += [
            f'<path d="M{x_of(tick)} 46V{y - 6}" stroke="#e4e4e4"/>',
            f'<text x="{x_of(tick)}" y="{y + 10}" text-anchor="middle">{tick:,}</text>',
        ]
    title = "Nanoseconds for a body and a tick, or for a ray (less is better)"
    head = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{y + 24}" '
        'font-family="sans-serif" font-size="13" fill="#222">',
        '<rect width="100%" height="100%" fill="#fff"/>',
        f'<text x="16" y="28" font-size="15" font-weight="bold">{title}</text>',
    ]
    return "\n".join(head + axis + marks + ["</svg>", ""])


def write_whole(path: Path, text: str) -> None:
    draft = path.with_name(path.name + ".new")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)


def main() -> None:
    output = Path(sys.argv[1]).read_text(encoding="utf-8")
    tables, ratios = read_output(output)
    tables |= {"ratios": ratio_table(ratios), "machine": machine(output)}
    page = re.sub(
        r"<!-- ([a-z ]+) -->\n.*?<!-- end -->",
        lambda block: "\n".join(
            [f"<!-- {block[1]} -->", "", *tables[block[1]], "", "<!-- end -->"]
        ),
        PAGE.read_text(encoding="utf-8"),
        flags=re.DOTALL,
    )
    rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in tables["motion"][2:]]
    write_whole(CHART, chart(rows))
    write_whole(PAGE, page)


if __name__ == "__main__":
    main()
