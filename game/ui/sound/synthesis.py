"""From a recipe to samples, between -1 and 1."""

import numpy as np
from numpy.typing import NDArray

from game.ui.sound.recipes import RATE, Layer, Recipe

Samples = NDArray[np.floating]

LOOP_SECONDS = 12
_DECAYS = 6  # A struck layer is followed down to about -50 dB, and then faded out.


def effect(recipe: Recipe) -> Samples:
    seconds = max(max(layer.at) + _ringing(layer) for layer in recipe.layers)
    return _mixed(recipe, round(seconds * RATE) + 1)


def loop(recipe: Recipe) -> Samples:
    """All that lasts throughout has a whole number of cycles in it, so there is no seam."""
    return _mixed(recipe, LOOP_SECONDS * RATE)


def packed(samples: Samples) -> bytes:
    return np.round(samples * 32767).astype(np.int16).tobytes()


def _ringing(layer: Layer) -> float:
    return layer.attack + _DECAYS * layer.decay


def _mixed(recipe: Recipe, count: int) -> Samples:
    mix, rng = np.zeros(count, np.float32), np.random.default_rng(0)
    for layer in recipe.layers:
        for start in layer.at:
            mix += _laid(layer, round(start * RATE), count, rng)
    return mix * (10 ** (recipe.peak / 20) / float(np.abs(mix).max()))


def _laid(layer: Layer, start: int, count: int, rng: np.random.Generator) -> Samples:
    wave = _struck(layer, rng) if layer.decay else _sustained(layer, count, rng)
    return layer.gain * np.roll(np.pad(wave, (0, count - len(wave))), start)


def _struck(layer: Layer, rng: np.random.Generator) -> Samples:
    time = np.arange(int(_ringing(layer) * RATE)) / RATE
    rise = np.sin(np.minimum(time / layer.attack, 1) * np.pi / 2) ** 2
    fall = np.exp(-np.maximum(time - layer.attack, 0) / layer.decay)
    fade = np.minimum((time[-1] - time) / layer.decay, 1)
    return np.asarray(_wave(layer, time, rng) * rise * fall * fade)


def _sustained(layer: Layer, count: int, rng: np.random.Generator) -> Samples:
    time = np.arange(count) / RATE
    wave = _wave(layer, time, rng)
    wave *= 1 - 0.55 * np.sin(np.pi * layer.swells / LOOP_SECONDS * time) ** 2
    return wave


def _wave(layer: Layer, time: Samples, rng: np.random.Generator) -> Samples:
    wave = _noise(len(time), layer.band, rng) if layer.band else _tone(layer, time)
    if layer.flutter:
        wave *= np.exp(0.7 * _noise(len(time), (layer.flutter / 3, layer.flutter), rng))
    return wave


def _tone(layer: Layer, time: Samples) -> Samples:
    cycles = layer.hz * time
    if layer.to:
        glide = layer.attack + layer.decay
        cycles = layer.to * time + (layer.hz - layer.to) * glide * (1 - np.exp(-time / glide))
    wave = np.sin(2 * np.pi * cycles)
    for overtone in range(2, layer.pluck + 2):
        dying = np.exp(-np.maximum(time - layer.attack, 0) * overtone / (3 * layer.decay))
        wave += np.sin(2 * np.pi * overtone * cycles) * dying / overtone
    return np.asarray(wave)


def _noise(count: int, band: tuple[float, float], rng: np.random.Generator) -> Samples:
    """Shaped in the spectrum, which also makes its end join its start."""
    wave = np.fft.irfft(_spectrum(count, band, rng), count)
    return np.asarray(wave / wave.std() / 2)


def _spectrum(
    count: int, band: tuple[float, float], rng: np.random.Generator
) -> NDArray[np.complex64]:
    """In single precision, which halves the memory that a room tone takes to make."""
    hertz = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1e-3)
    passed = 1 / np.sqrt((1 + (band[0] / hertz) ** 6) * (1 + (hertz / band[1]) ** 6))
    spectrum = np.exp(2j * np.pi * rng.random(len(hertz)).astype(np.float32))
    spectrum *= passed
    return np.asarray(spectrum, np.complex64)
