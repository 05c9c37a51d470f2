#!/usr/bin/python3
"""Cuts LXGW WenKai down to the characters that Chuhe shows.

Run it after adding a character to res/text or to a Go string. With --wide it
makes the larger subset for players' own text instead, which seldom changes.
It needs Debian's fonts-lxgw-wenkai and python3-fonttools, and for --wide unicode-data.
"""

import argparse
import bz2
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

UNIHAN = Path("/usr/share/unicode/Unihan_OtherMappings.txt.bz2")
# In the names of real players and classical problems, and in no standard list.
RARE = set("籸廕眧陜罝輗")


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


def name_characters() -> set[str]:
    """The 8,105 standard characters, which include those kept for names, and the rest of what names are spelt with."""
    with bz2.open(UNIHAN, "rt", encoding="utf-8") as lines:
        standard = {chr(int(line[2 : line.index("\t")], 16)) for line in lines if line.startswith("U+") and "\tkTGH\t" in line}
    common = common_characters()
    pairs = (ROOT / "internal" / "library" / "scripts.txt").read_text(encoding="utf-8").split()
    traditional = {pair[0] for pair in pairs if pair[1] in common}
    blocks = [range(0x100, 0x1B1), range(0x1EA0, 0x1EFA), range(0x3000, 0x3020)]  # accents, Vietnamese, punctuation
    return standard | traditional | RARE | {chr(code) for block in blocks for code in block}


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
        family, characters = f"{FAMILY} Wide", characters | common_characters() | name_characters()
    for weight in ("Regular", "Bold"):
        write_subset(family, weight, characters)


if __name__ == "__main__":
    main()
