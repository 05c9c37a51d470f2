#!/usr/bin/python3
"""Cuts LXGW WenKai down to the characters that Chuhe shows.

Run it after adding a character to res/text or to a Go string. It needs Debian's
fonts-lxgw-wenkai and python3-fonttools.
"""

import re
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

ROOT = Path(__file__).resolve().parents[2]
SOURCE = Path("/usr/share/fonts/truetype/lxgw-wenkai")
# The font's licence reserves its own name for unmodified copies.
FAMILY = "Chuhe Kai"
LATIN = {chr(code) for code in [*range(0x20, 0x7F), *range(0xA0, 0x100)]}
FULL_WIDTH = {chr(code) for code in range(0xFF01, 0xFF5F)} | set("、。《》「」『』【】‘’“”…—–−")


def characters_in_use() -> set[str]:
    characters = LATIN | FULL_WIDTH
    for path in [*ROOT.glob("res/**/*.toml"), *ROOT.glob("res/**/*.txt")]:
        characters |= set(path.read_text(encoding="utf-8"))
    for folder in ("rules", "screens", "internal"):
        for path in (ROOT / folder).rglob("*.go"):
            if not path.name.endswith("_test.go"):
                characters |= set(re.sub(r"(?m)^\s*//.*", "", path.read_text(encoding="utf-8")))
    return characters


def write_subset(weight: str, characters: set[str]) -> None:
    font = TTFont(SOURCE / f"LXGWWenKai-{weight}.ttf", recalcTimestamp=False)
    # Without ligatures, text that players type is drawn letter by letter.
    options = subset.Options(hinting=False, layout_features=["kern"], name_IDs=[0, 13, 14], notdef_outline=True)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=[ord(character) for character in characters])
    subsetter.subset(font)
    file_name = f"{FAMILY.replace(' ', '')}-{weight}"
    for name_id, name in {1: FAMILY, 2: weight, 4: f"{FAMILY} {weight}", 6: file_name}.items():
        font["name"].setName(name, name_id, platformID=3, platEncID=1, langID=0x409)
    font.save(ROOT / "res" / "font" / f"{file_name}.ttf")


if __name__ == "__main__":
    in_use = characters_in_use()
    for font_weight in ("Regular", "Bold"):
        write_subset(font_weight, in_use)
