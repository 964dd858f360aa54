"""Bytes as a text that a saved run can hold, and back."""

import base64
import zlib


def pack(data: bytes) -> str:
    """Return bytes as a text. It is compressed, and has a checksum."""
    return base64.b64encode(zlib.compress(data, level=4)).decode()


def unpack(text: str, size: int) -> bytes:
    """Return the bytes that were packed, which must be `size` long. No more are made."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.b64decode(text, validate=True), size + 1)
    except (ValueError, zlib.error):
        raise ValueError("its packed data has been changed") from None
    if len(data) != size or not inflater.eof:
        raise ValueError(
            f"its packed data does not hold the {size:,} bytes that it should"
        )
    return data
