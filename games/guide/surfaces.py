"""The tables' textures, as tiles that repeat without a seam. `draw_images` saves them.

They are pictures, and not SVG filters, which a browser would run again under every moving card.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[np.float64]


def _noise(size: int, across: float, down: float, seed: int) -> Field:
    """Noise blurred by so many pixels each way. A Fourier transform wraps round, so it tiles."""
    white = np.random.default_rng(seed).normal(size=(size, size))
    steps = np.fft.fftfreq(size)
    blur = np.exp(-2 * np.pi**2 * ((steps * across) ** 2 + (steps[:, None] * down) ** 2))
    blur[0, 0] = 0
    field: Field = np.fft.ifft2(np.fft.fft2(white) * blur).real
    return field / float(field.std())


def _tinted(light: Field, colour: tuple[int, int, int], depth: tuple[int, int, int]) -> Image.Image:
    return Image.fromarray((light[..., None] * depth + colour).clip(0, 255).astype(np.uint8))


def baize() -> Image.Image:
    """A nap of faint light and dark flecks, to lie over any colour."""
    # Without its blotches, so small a tile does not show where it repeats.
    nap = _noise(72, 0.4, 0.4, 1) - 0.3 * _noise(72, 1.2, 1.2, 1)
    tile = Image.fromarray(np.digitize(nap, [-0.8, 0, 0.8]).astype(np.uint8)).convert("P")
    tile.putpalette([0, 0, 0, 22, 0, 0, 0, 9, 255, 255, 255, 2, 255, 255, 255, 9], "RGBA")
    return tile


def wood() -> Image.Image:
    """Planks of walnut, with the grain running across."""
    size, planks = 1024, 4
    rows = np.arange(size)[:, None]
    light = np.zeros((size, size))
    for plank in range(planks):
        seed = 10 * plank
        wander = 2.1 * _noise(size, 170, 42, seed) + 0.06 * _noise(size, 14, 4, seed + 1)
        rings = (rows / (15 + 3 * plank) + wander) % 1
        grain = (
            -1.1 * rings**3
            + 0.3 * _noise(size, 200, 14, seed + 2)
            + 0.3 * _noise(size, 16, 0.6, seed + 3)
            + (0.5, 0.1, 0.6, 0)[plank]
        )
        light = np.where(rows * planks // size == plank, grain, light)
    within = rows % (size // planks)
    return _tinted(light - 2.6 * (within < 2) + 0.7 * (within == 2), (112, 70, 42), (17, 13, 9))


def linen() -> Image.Image:
    """A plain weave of uneven threads, four pixels apart."""
    size = 384
    wave = np.sin(np.arange(size) * np.pi / 4)
    weave = np.outer(wave, wave)
    weft, warp = _noise(size, 22, 0.9, 1), _noise(size, 0.9, 22, 2)
    light = 0.9 * weave + 0.55 * (weft + warp) + 0.35 * _noise(size, 0.6, 0.6, 3)
    return _tinted(light, (117, 106, 87), (8, 8, 8))


TILES: dict[str, Callable[[], Image.Image]] = {
    "img/looks/baize.png": baize,
    "img/looks/wood.webp": wood,
    "img/looks/linen.webp": linen,
}
