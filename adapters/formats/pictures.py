"""Photos and screenshots, upright and of a bounded size."""

import io
from typing import TYPE_CHECKING

from core.material import Cause, Unreadable

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
_MOST_PIXELS = 80_000_000
_PIXELS_FOR_A_MODEL = 1_200_000
_LONGEST_SIDE_FOR_A_MODEL = 4000


def load(data: bytes, most_pixels: int) -> "Image":
    """Scaled by area and not by its longer side, which would make a long screenshot illegible."""
    from PIL import Image, ImageOps

    try:
        image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
        if (pixels := image.width * image.height) > _MOST_PIXELS:
            raise Unreadable(Cause.TOO_HEAVY)
        scale = min(1.0, (most_pixels / pixels) ** 0.5)
        image.thumbnail((max(1, image.width * scale), max(1, image.height * scale)))
        image = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise Unreadable(Cause.TOO_HEAVY) from None
    except (OSError, ValueError, SyntaxError):
        raise Unreadable(Cause.BROKEN) from None
    # A new image has none of the old one's metadata, such as where it was taken.
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image)
    return flat


def shrink(data: bytes) -> bytes:
    image, file = load(data, _PIXELS_FOR_A_MODEL), io.BytesIO()
    image.thumbnail((_LONGEST_SIDE_FOR_A_MODEL, _LONGEST_SIDE_FOR_A_MODEL))
    image.save(file, "JPEG", quality=82)
    return file.getvalue()
