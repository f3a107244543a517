"""usage: python3 bindings/generate HOST FILE

Writes what one host needs to call <ledge/ledge.h>. HOST is javascript, lua or python; or it is
layout, for the list that the tests hold the header to. It needs pycparser.
"""

import sys
from pathlib import Path

from for_javascript import javascript_module
from for_lua import lua_module
from for_python import python_module
from header import read_header
from layout import layout_assertions

WRITERS = {
    "javascript": javascript_module,
    "lua": lua_module,
    "python": python_module,
    "layout": layout_assertions,
}

if len(sys.argv) != 3 or sys.argv[1] not in WRITERS:
    sys.exit(__doc__)
header = read_header(Path(__file__).resolve().parents[2] / "include/ledge/ledge.h")
Path(sys.argv[2]).parent.mkdir(parents=True, exist_ok=True)
Path(sys.argv[2]).write_text(WRITERS[sys.argv[1]](header), encoding="utf-8")
