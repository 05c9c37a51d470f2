#!/usr/bin/python3
"""Cuts LXGW WenKai down to the characters that Chuhe shows.

Run it after adding a character to res/text or to a Go string. With --wide it
makes the larger subset for players' own text instead, which seldom changes.
It needs Debian's fonts-lxgw-wenkai and python3-fonttools.
"""

import argparse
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


def common_characters() -> set[str]:
    """GB 2312 and the first level of Big5: everyday Chinese and most names, in both scripts."""
    simplified = [bytes([lead, trail]) for lead in range(0xA1, 0xF8) for trail in range(0xA1, 0xFF)]
    traditional = [bytes([lead, trail]) for lead in range(0xA4, 0xC7) for trail in [*range(0x40, 0x7F), *range(0xA1, 0xFF)]]
    return {
        character
        for codes, encoding in ((simplified, "gb2312"), (traditional, "big5"))
        for code in codes
        for character in code.decode(encoding, errors="ignore")
    }


def write_subset(family: str, weight: str, characters: set[str]) -> None:
    font = TTFont(SOURCE / f"LXGWWenKai-{weight}.ttf", recalcTimestamp=False)
    # Without ligatures, text that players type is drawn letter by letter.
    options = subset.Options(hinting=False, layout_features=["kern"], name_IDs=[0, 13, 14], notdef_outline=True)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=[ord(character) for character in characters])
    subsetter.subset(font)
    file_name = f"{family.replace(' ', '')}-{weight}"
    for name_id, name in {1: family, 2: weight, 4: f"{family} {weight}", 6: file_name}.items():
        font["name"].setName(name, name_id, platformID=3, platEncID=1, langID=0x409)
    font.save(ROOT / "res" / "font" / f"{file_name}.ttf")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wide", action="store_true", help="make the subset for players' own text")
    family, characters = FAMILY, characters_in_use()
    if parser.parse_args().wide:
        family, characters = f"{FAMILY} Wide", characters | common_characters()
    for weight in ("Regular", "Bold"):
        write_subset(family, weight, characters)


if __name__ == "__main__":
    main()
