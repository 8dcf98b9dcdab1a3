#!/usr/bin/env python3
"""Write the forest workload: N camera-facing sprites and two orbiting cameras.

tree0.png .. tree7.png          the textures
textures.rgba                   the same texels, raw, for the C++ peers
sprites.bin                     float32 x, y, z and texture number, for each sprite
overview.camera, walk.camera    the fields of Camera, as float32
overview.standee, walk.standee  the same sprites and cameras, for standee
overview-lit.standee, walk-lit.standee    with --lit: the same, with shadows, fog and 256 lamps
"""

import argparse
import json
import math
import random
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

TEXTURES = 8
TEXELS = 32  # a side
LAMP_ROWS = 16  # and as many columns
STEP = 0.1  # radians of orbit a frame


class Camera(NamedTuple):
    """Starts at (radius, height, 0) and looks at (0, target_height, 0)."""

    radius: float
    height: float
    target_height: float
    near: float
    far: float


def forest_side(count: int) -> float:
    """The side of a square that holds one sprite for every 2 square units."""
    return math.sqrt(2 * count)


def cameras(count: int) -> dict[str, Camera]:
    side = forest_side(count)
    return {
        "overview": Camera(1.05 * side, 0.9 * side, 0, 0.1 * side, 3 * side),
        "walk": Camera(0.1 * side, 2.5, 2.5, 0.5, 0.27 * side),
    }


def sprites(count: int) -> Iterator[tuple[float, float, float, int]]:
    """Yield x, y, z and texture number; the same ones on every call."""
    side = forest_side(count)
    rng = random.Random(1)
    for _ in range(count):
        x = round((rng.random() - 0.5) * side, 3)
        z = round((rng.random() - 0.5) * side, 3)
        yield x, 1, z, int(rng.random() * TEXTURES)


def tree_texels(kind: int) -> bytes:
    """A soft-edged crown on a trunk, as RGBA rows from the top."""
    colour = (60 + kind * 25, 230 - kind * 18, 40 + kind * 67 % 160)
    texels = bytearray()
    for y in range(TEXELS):
        for x in range(TEXELS):
            dx, dy = x - 15.5, y - 14
            if abs(dx) < 2 and y > 24:
                texels.extend((110, 70, 30, 255))
                continue
            edge = 12.5 + 1.5 * math.sin((kind + 3) * math.atan2(dy, dx))
            alpha = max(0, min(1, (edge - math.hypot(dx, dy)) / 2 + 0.5))
            shade = 0.7 + 0.3 * ((x * 7 + y * 13) % 5) / 4
            texels.extend(int(shade * channel) for channel in colour)
            texels.append(int(alpha * 255))
    return bytes(texels)


def encode_png(texels: bytes) -> bytes:
    def chunk(name: bytes, data: bytes) -> bytes:
        checksum = struct.pack(">I", zlib.crc32(name + data))
        return struct.pack(">I", len(data)) + name + data + checksum

    stride = TEXELS * 4
    rows = (b"\0" + texels[y * stride : (y + 1) * stride] for y in range(TEXELS))
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", TEXELS, TEXELS, 8, 6, 0, 0, 0))
        + chunk(b"IDAT", zlib.compress(b"".join(rows)))
        + chunk(b"IEND", b"")
    )


def lighting(camera: Camera) -> dict[str, object]:
    """The keys that light a scene."""
    return {
        "layers": [{"id": 0, "name": "Default", "lit": True}],
        "light": {"shadows": True},
        "fog": {"color": "#4d4d4d", "start": 0.3 * camera.far, "end": camera.far},
    }


def lamps(count: int) -> Iterator[dict[str, object]]:
    """A grid over the forest. Each reaches to the next, so about three light every sprite."""
    spacing = forest_side(count) / LAMP_ROWS
    for number in range(LAMP_ROWS**2):
        x, z = ((cell + 0.5 - LAMP_ROWS / 2) * spacing for cell in divmod(number, LAMP_ROWS))
        yield {"id": 2 + count + number, "type": "light", "position": [x, 2, z], "color": "#ffc070", "range": spacing}


def write_scene(path: Path, count: int, camera: Camera, lit: bool) -> None:
    """Alpha blending, linear filtering and depth sorting are the format's defaults."""
    assets = [
        {
            "id": f"tree{kind}",
            "type": "image",
            "path": f"tree{kind}.png",
            "pixelsPerUnit": TEXELS // 2,  # so a sprite is 2 x 2 units
            "mipmaps": True,
            "pivot": [0.5, 0.5],
        }
        for kind in range(TEXTURES)
    ]
    pitch = math.atan2(camera.target_height - camera.height, camera.radius)
    camera_node = {
        "id": 1,
        "type": "camera",
        "name": "Main",
        "position": [camera.radius, camera.height, 0],
        "rotation": [math.degrees(pitch), 90, 0],
        "fov": 60,
        "near": camera.near,
        "far": camera.far,
        "background": "#4d4d4d",
    }
    with path.open("w", encoding="utf-8") as file:
        file.write(f'{{\n  "format": "standee",\n  "version": {2 if lit else 1},\n')
        if lit:
            file.writelines(f'  "{key}": {json.dumps(value)},\n' for key, value in lighting(camera).items())
        file.write('  "resolution": [1280, 720],\n  "assets": [\n')
        file.write(",\n".join(f"    {json.dumps(asset)}" for asset in assets))
        file.write(f'\n  ],\n  "nodes": [\n    {json.dumps(camera_node)}')
        for node_id, (x, y, z, kind) in enumerate(sprites(count), start=2):
            node = {
                "id": node_id,
                "type": "sprite",
                "asset": f"tree{kind}",
                "position": [x, y, z],
                "facing": "screen",
            }
            file.write(f",\n    {json.dumps(node)}")
        if lit:
            file.writelines(f",\n    {json.dumps(lamp)}" for lamp in lamps(count))
        file.write("\n  ]\n}\n")


def write_forest(count: int, folder: Path, lit: bool = False) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    textures = [tree_texels(kind) for kind in range(TEXTURES)]
    for kind, texels in enumerate(textures):
        (folder / f"tree{kind}.png").write_bytes(encode_png(texels))
    (folder / "textures.rgba").write_bytes(b"".join(textures))
    with (folder / "sprites.bin").open("wb") as file:
        file.writelines(struct.pack("<4f", *sprite) for sprite in sprites(count))
    for view, camera in cameras(count).items():
        (folder / f"{view}.camera").write_bytes(struct.pack("<5f", *camera))
        write_scene(folder / f"{view}.standee", count, camera, lit=False)
        if lit:
            write_scene(folder / f"{view}-lit.standee", count, camera, lit=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("count", metavar="N", type=int)
    parser.add_argument("folder", metavar="OUTDIR", type=Path)
    parser.add_argument("--lit", action="store_true")
    args = parser.parse_args()
    if args.count < 2:
        parser.error("N must be at least 2")
    write_forest(args.count, args.folder, args.lit)


if __name__ == "__main__":
    main()
