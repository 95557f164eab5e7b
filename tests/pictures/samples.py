"""Pictures of text. Chinese needs a font that few machines have, so that one is a file."""

import io
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

SCREENSHOT = Path(__file__).with_name("screenshot.png")


def sheet(text, size=(900, 420), at=(60, 60), paper="white"):
    image = Image.new("RGB", size, paper)
    ImageDraw.Draw(image).multiline_text(at, text, "#222", font_size=40, spacing=24)
    return image


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def slanted_photo(text):
    """Tilted, a little blurred, and stored on its side, as a phone stores it."""
    image = sheet(text, paper="#e8e0cc").rotate(11, Image.Resampling.BICUBIC, expand=True, fillcolor="#6b5a45")
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Phone maker"
    return saved(image.filter(ImageFilter.GaussianBlur(0.8)).rotate(90, expand=True), "JPEG", quality=60, exif=exif)
