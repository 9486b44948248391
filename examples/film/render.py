"""Turns the frames that `cargo run --example film` prints into a GIF.

Needs Pillow, and the fonts DejaVu Sans Mono and NanumGothicCoding.
"""

import argparse
import json
import sys
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

CELL_WIDTH, CELL_HEIGHT = 8, 16
# In the order of their dots, from the top left as bit 0.
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
EIGHTHS = " ▁▂▃▄▅▆▇"

Colour = tuple[int, int, int]


def is_hangul(symbol: str) -> bool:
    return "가" <= symbol <= "힣" or "ㄱ" <= symbol <= "ㅣ"


@cache
def font(for_hangul: bool, bold: bool) -> ImageFont.FreeTypeFont:
    if for_hangul:
        return ImageFont.truetype("NanumGothicCodingBold.ttf", 15)
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' if bold else ''}.ttf", 13)


@cache
def stencil(symbol: str, bold: bool) -> Image.Image:
    """Blocks are drawn as a terminal draws them, so that they leave no gaps."""
    image = Image.new("L", (2 * CELL_WIDTH, CELL_HEIGHT))
    if symbol in QUADRANTS:
        width, height = CELL_WIDTH // 2, CELL_HEIGHT // 2
        for dot in range(4):
            if QUADRANTS.index(symbol) >> dot & 1:
                x, y = dot % 2 * width, dot // 2 * height
                image.paste(255, (x, y, x + width, y + height))
    elif symbol in EIGHTHS:
        top = CELL_HEIGHT - EIGHTHS.index(symbol) * CELL_HEIGHT // 8
        image.paste(255, (0, top, CELL_WIDTH, CELL_HEIGHT))
    else:
        face = font(is_hangul(symbol), bold)
        ImageDraw.Draw(image).text((0, 13), symbol[0], 255, face, anchor="ls")
        # Four levels of cover keep the colours within one palette.
        image = image.point(lambda cover: (cover + 42) // 85 * 85)
    return image


def picture(columns: int, cells: list[tuple[str, Colour, Colour, bool]]) -> Image.Image:
    rows = len(cells) // columns
    image = Image.new("RGB", (columns, rows))
    image.putdata([tuple(back) for _, _, back, _ in cells])
    size = (columns * CELL_WIDTH, rows * CELL_HEIGHT)
    image = image.resize(size, Image.Resampling.NEAREST)
    for index, (symbol, front, _, bold) in enumerate(cells):
        if symbol.strip():
            place = (index % columns * CELL_WIDTH, index // columns * CELL_HEIGHT)
            image.paste(tuple(front), place, stencil(symbol, bold))
    return image.quantize(255, dither=Image.Dither.NONE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gif", type=Path)
    gif = parser.parse_args().gif
    frames = [json.loads(line) for line in sys.stdin]
    if not frames:
        sys.exit("no frames on standard input")
    first, *rest = (picture(frame["columns"], frame["cells"]) for frame in frames)
    lengths = [frame["milliseconds"] for frame in frames]
    first.save(gif, save_all=True, append_images=rest, duration=lengths, loop=0)
    print(f"{gif}: {sum(lengths) / 1000:.1f} s, {gif.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
