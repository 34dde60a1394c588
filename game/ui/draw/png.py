"""A picture as a PNG file. It is written here because the browser's pygame cannot be relied on to."""

import struct
import zlib

import pygame

_INCH = 0.0254


def png(picture: pygame.Surface, dots_per_inch: float) -> bytes:
    width, height = picture.get_size()
    pixels, stride = pygame.image.tobytes(picture, "RGB"), 3 * width
    rows = b"".join(b"\0" + pixels[start : start + stride] for start in range(0, len(pixels), stride))
    density = round(dots_per_inch / _INCH)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
        b"pHYs": struct.pack(">IIB", density, density, 1),
        b"IDAT": zlib.compress(rows, 3),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )
