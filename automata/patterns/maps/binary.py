"""The maps that are not text: NumPy's ``.npy`` files, and pictures."""

from __future__ import annotations

import io
import re
import warnings
from typing import TYPE_CHECKING, Any

from attrs import frozen

from automata.errors import BadValueError
from automata.patterns.maps.values import MAX_CELLS, check_size

if TYPE_CHECKING:
    from numpy.typing import NDArray

#: How each begins.
NPY = re.compile(rb"\x93NUMPY")
PICTURE = re.compile(
    rb"(?s)\x89PNG|GIF8[79]a|\xff\xd8\xff|RIFF....WEBP|BM....\0|P[1-6]\s+(#[^\n]*\s+)*+\d+\s+\d"
)
_FORMATS = ["PNG", "GIF", "JPEG", "WEBP", "BMP", "PPM"]


@frozen(eq=False)
class Pixels:
    """The pixels of a picture. Each array is [y, x]."""

    #: Red, green and blue, from 0 to 255, along a last axis.
    colours: NDArray[Any]
    #: From 0 for black to 1 for white.
    brightness: NDArray[Any]
    #: Whether a pixel is more transparent than not.
    is_clear: NDArray[Any]


def array_in(data: bytes) -> NDArray[Any]:
    """Return the array in a ``.npy`` file. Its header is checked before the rest is read."""
    import numpy as np
    from numpy.lib import format as npy

    try:
        stream = io.BytesIO(data)
        is_first = npy.read_magic(stream) == (1, 0)
        header = npy.read_array_header_1_0 if is_first else npy.read_array_header_2_0
        shape, _, dtype = header(stream)
    except Exception as error:  # NumPy lets through whatever Python's parser raises.
        raise BadValueError(
            f"The header of this .npy file is damaged: {error}"
        ) from None
    if dtype.hasobject:
        raise BadValueError(
            "This .npy file holds pickled objects. Opening those could run any code, so it "
            "is never done. Save an array of numbers instead."
        )
    if dtype.kind not in "biufU" or len(shape) != 2 or min(shape) < 1:
        raise BadValueError(
            f"A map is an array of numbers with rows and columns, and this one holds {dtype} "
            f"and has the shape {shape}."
        )
    check_size(shape[1], shape[0])
    if len(data) - stream.tell() < shape[0] * shape[1] * dtype.itemsize:
        raise BadValueError("This .npy file is cut short. Copy the whole of it.")
    array: NDArray[Any] = np.load(io.BytesIO(data), allow_pickle=False)
    return array


def npy_of(array: NDArray[Any]) -> bytes:
    """Return the ``.npy`` file for an array of numbers."""
    import numpy as np

    if array.dtype.hasobject:
        raise BadValueError(
            "A .npy file holds floats, or ints of up to 64 bits. Use .json."
        )
    np.save(stream := io.BytesIO(), array, allow_pickle=False)
    return stream.getvalue()


def pixels_in(data: bytes) -> Pixels:
    """Return the pixels of a picture, the right way up. Its size is checked first."""
    import numpy as np
    from PIL import Image, ImageOps, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore"):  # Our limit is below Pillow's.
            image: Any = Image.open(io.BytesIO(data), formats=_FORMATS)
        check_size(*image.size)
        image = ImageOps.exif_transpose(image)
    except Image.DecompressionBombError:
        raise BadValueError(
            f"This picture is past the limit of {MAX_CELLS:,} pixels."
        ) from None
    except BadValueError:
        raise
    except UnidentifiedImageError:
        raise BadValueError("This picture is damaged: its format is unknown.") from None
    except (OSError, SyntaxError, ValueError) as error:
        raise BadValueError(f"This picture is damaged: {error}.") from None
    if image.mode.startswith("I"):  # Heights are often kept as 16 bits of grey.
        grey = np.asarray(image) / 65535
        colours = np.rint(grey * 255).astype(np.uint8)[..., None].repeat(3, axis=2)
        return Pixels(colours, grey, np.zeros(grey.shape, bool))
    image = image.convert("RGBA")
    layers = np.asarray(image)
    return Pixels(
        layers[..., :3], np.asarray(image.convert("L")) / 255, layers[..., 3] < 128
    )
