"""Writes the licence notices of the crates that a target's program is built from.

    python3 .ci/licences.py TARGET FILE
"""

from __future__ import annotations

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

NOTICE = re.compile(r"(licen[cs]e|copying|copyright|notice)[^.]*(\.md|\.txt|\.0)?", re.IGNORECASE)
HEADING = """\
The program contains Rust's standard library (MIT OR Apache-2.0, copyright the Rust Project
Developers), {}and these crates. Their notices follow the list.
"""


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def crates(target: str) -> list[dict[str, Any]]:
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", f"--target={target}")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    known = json.loads(cargo("metadata", "--format-version=1", f"--filter-platform={target}"))
    fetched = [crate for crate in known["packages"] if crate["source"]]
    return [crate for crate in fetched if (crate["name"], f"v{crate['version']}") in linked]


def notices(target: str) -> str:
    linked, users = crates(target), defaultdict(list)
    has_sqlite = any(crate["name"] == "libsqlite3-sys" for crate in linked)
    listed = [HEADING.format("SQLite (public domain), " if has_sqlite else "")]
    for crate in linked:
        name = f"{crate['name']} {crate['version']}"
        # A few crates ship no notice, and name only their licence and their authors.
        origin = [crate["license"], *crate["authors"], crate["repository"]]
        listed.append(f"{name}: {', '.join(filter(None, origin))}")
        for path in sorted(Path(crate["manifest_path"]).parent.rglob("*")):
            if path.is_file() and NOTICE.fullmatch(path.name):
                users[path.read_text(encoding="utf-8").strip()].append(name)
    for text, names in users.items():
        listed.append(f"\n{'=' * 80}\n{', '.join(dict.fromkeys(names))}\n\n{text}")
    return "\n".join(listed) + "\n"


if __name__ == "__main__":
    Path(sys.argv[2]).write_text(notices(sys.argv[1]), encoding="utf-8")
