#!/usr/bin/python3
"""Writes the table with which the library's search matches simplified and traditional characters.

It needs Debian's opencc, whose dictionaries it reads.
"""

import subprocess
import tempfile
from pathlib import Path

TABLE = Path(__file__).resolve().parents[2] / "internal" / "library" / "scripts.txt"
DICTIONARIES = Path("/usr/share/opencc")
# OpenCC keeps the two cannons apart, but records of xiangqi use either.
XIANGQI = ["砲", "炮"]
PER_LINE = 30


def entries(name: str) -> list[list[str]]:
    """Each entry is a character and then its other forms."""
    with tempfile.NamedTemporaryFile("r", encoding="utf-8") as text:
        subprocess.run(["opencc_dict", "-i", DICTIONARIES / f"{name}.ocd2", "-f", "ocd2", "-o", text.name, "-t", "text"], check=True)
        return [line.split() for line in text]


def families(forms: list[list[str]]) -> set[frozenset[str]]:
    """Joins the entries that share a character."""
    family: dict[str, frozenset[str]] = {}
    for entry in forms:
        joined = frozenset(entry).union(*(family.get(character, ()) for character in entry))
        family.update(dict.fromkeys(joined, joined))
    return set(family.values())


def main() -> None:
    to_simplified = [*entries("TSCharacters"), XIANGQI]
    simplified = {entry[1] for entry in to_simplified}
    pairs: list[str] = []
    for family in families(to_simplified + entries("TWVariants") + entries("HKVariants")):
        head = min(family & simplified or family)
        pairs += [character + head for character in family - {head}]
    pairs.sort()
    lines = [" ".join(pairs[start : start + PER_LINE]) + "\n" for start in range(0, len(pairs), PER_LINE)]
    TABLE.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
