"""Prepares an image for Tesseract, which takes ruled or shaded cells for a picture and skips their words."""

from PIL import Image, ImageChops, ImageFilter

DARK_LEVEL = 128
SHORTEST_RULE, THICKEST_RULE = 0.045, 0.006
"""As shares of the image's longer side. No stroke of ordinary print is that long."""
FEWEST_PIXELS = 100
HALO_PIXELS = 2


def without_rules(image: Image.Image) -> Image.Image:
    """Of a greyscale image. A dark band stays, since it may carry light letters."""
    side = max(image.size)
    length, thickness = int(max(FEWEST_PIXELS, side * SHORTEST_RULE)) // 2, int(side * THICKEST_RULE) // 2 + 2
    dark = image.point(lambda level: 255 * (level < DARK_LEVEL))
    lines = ImageChops.lighter(_fitting(dark, length, 0), _fitting(dark, 0, length))
    if lines.getbbox() is None:
        return image
    rules = ImageChops.subtract(lines, _grown(_fitting(dark, thickness, thickness), length, length))
    erased = image.copy()
    erased.paste(255, mask=_grown(rules, HALO_PIXELS, HALO_PIXELS))
    return erased


def _fitting(mask: Image.Image, across: int, down: int) -> Image.Image:
    """The parts of the mask in which a box of these radii fits."""
    centres = mask.filter(ImageFilter.BoxBlur((across, down))).point(lambda level: 255 * (level == 255))
    return _grown(centres, across, down)


def _grown(mask: Image.Image, across: int, down: int) -> Image.Image:
    for radii in ((across, 0), (0, down)):
        mask = mask.filter(ImageFilter.BoxBlur(radii)).point(lambda level: 255 * (level > 0))
    return mask


def without_tints(image: Image.Image) -> Image.Image:
    """Whitens the ground of a shaded cell, which Tesseract would take for ink."""
    cell = max(2, max(image.size) // 300)
    ground = image.reduce(cell).filter(ImageFilter.MaxFilter(5)).filter(ImageFilter.MinFilter(5))
    lift = ground.point(lambda level: 255 - level if level >= DARK_LEVEL else 0)
    return ImageChops.add(image, lift.resize(image.size, Image.Resampling.BILINEAR))
