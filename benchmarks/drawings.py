"""Simulated drawings: shapes that lie close together, wind round each other, or sit in noise."""

import numpy as np
from scipy.spatial import KDTree
from sklearn.preprocessing import normalize

from svc_nb.numeric.arrays import Index, Matrix

Rng = np.random.Generator


def between(rng: Rng, least: float, most: float) -> int:
    """A whole number, drawn evenly on a log scale."""
    return int(np.exp(rng.uniform(np.log(least), np.log(most))))


def _turned(rng: Rng, X: Matrix) -> Matrix:
    return np.asarray(X @ np.linalg.qr(rng.normal(size=(X.shape[1],) * 2))[0])


def _stacked(parts: list[Matrix]) -> tuple[Matrix, Index]:
    return np.vstack(parts), np.repeat(range(len(parts)), [len(part) for part in parts])


def _in_noise(rng: Rng, X: Matrix, y: Index, share: float) -> tuple[Matrix, Index]:
    noise = rng.uniform(X.min(axis=0), X.max(axis=0), (int(share * len(X)), X.shape[1]))
    return np.r_[X, noise], np.r_[y, np.full(len(noise), -1)]


def _patch(rng: Rng, density: float) -> Matrix:
    """An evenly filled stroke, ring, box, disc or wedge."""
    t, size, thickness = np.linspace(0, 1, 200), rng.uniform(1, 5), rng.uniform(0.25, 0.8)
    arc, corners = rng.uniform(2, 8) * t, rng.uniform(-size, size, (4, 2))
    strokes = [
        size * np.c_[np.cos(arc), np.sin(arc)],
        size * np.c_[2 * t - 1, 0.4 * np.sin(rng.uniform(4, 14) * t)],
        np.column_stack([np.interp(t, np.linspace(0, 1, 4), each) for each in corners.T]),
    ]
    X = rng.uniform(-6, 6, (int(144 * density), 2))
    u, v = (X / [size, rng.uniform(0.6, 2.2)]).T
    areas = [np.maximum(abs(u), abs(v)) < 1, u**2 + v**2 < 1, (2 * abs(v) < 1 - u) & (u > -1)]
    if rng.random() < 0.5:
        return _turned(rng, X[areas[rng.integers(3)]])
    return _turned(rng, X[KDTree(strokes[rng.integers(3)]).query(X)[0] < thickness])


def patches(rng: Rng) -> tuple[Matrix, Index]:
    """Patches packed close, of one density or several, perhaps among noise and under a streak."""
    k, n = int(rng.integers(2, 11)), between(rng, 800, 12_000)
    density, uneven = max(n / (12 * k), 12), rng.choice([0, 0, 0.5])
    gap, room, parts = rng.uniform(2, 5) / density**0.5 + 0.1, 0.5, [_patch(rng, density)]
    while len(parts) < k:
        part, others = _patch(rng, density * rng.lognormal(0, uneven)), KDTree(np.vstack(parts))
        for _ in range(60 if len(part) > 20 else 0):
            moved, room = part + rng.uniform(-room, room, 2), room + 0.01
            if all(
                np.isinf(others.query(moved[::s], distance_upper_bound=gap)[0]).all()
                for s in (20, 1)
            ):
                parts.append(moved)
                break
    X, y = _in_noise(rng, *_stacked(parts), rng.choice([0, 0.03, 0.08, 0.12]))
    if len(X) > 3000 and rng.random() < 0.4:
        t, (low, high) = rng.random(len(X) // 40), np.quantile(X, [0.02, 0.98], axis=0)
        streak = low + (high - low) * np.c_[t, 0.5 + 0.3 * np.sin(rng.uniform(0, 14) * t)]
        X, y = np.r_[X, streak], np.r_[y, np.full(len(t), -1)]
    return rng.normal(X, rng.uniform(0, 0.15) * gap), y


def dotted(rng: Rng) -> tuple[Matrix, Index]:
    """Evenly spaced dots, as a hand draws them, in shapes that hardly part."""
    n, k = between(rng, 150, 900), int(rng.integers(2, 6))
    X = np.mgrid[:60, :60].reshape(2, -1).T + rng.normal(0, rng.uniform(0.1, 0.3), (3600, 2))
    size, y = (n / k / 3) ** 0.5, np.full(3600, -1)
    centre, outer = np.array([30.0, 30]), size
    for c in range(k):
        gap, direction = rng.uniform(0, 1.5), normalize(rng.normal(size=(1, 2)))[0]
        far, free = np.linalg.norm(X - centre, axis=1), y < 0
        if c and rng.random() < 0.4:  # an arc that cups the last disc
            cup = (X - centre) @ direction > far * rng.uniform(-0.3, 0.5)
            own = cup & (far > outer + gap) & (far < outer + gap + size * rng.uniform(0.6, 1))
        else:
            radius = size * rng.uniform(0.7, 1.3)
            centre, outer = centre + (c > 0) * direction * (outer + radius + gap), radius
            own = np.linalg.norm(X - centre, axis=1) < radius
        if own.sum() > 20 and (own & free).sum() > 0.95 * own.sum():
            y[own & free] = y.max() + 1
    return X[y >= 0], y[y >= 0]


def streaks(rng: Rng) -> tuple[Matrix, Index]:
    """Long Gaussians that point away from a common middle, and nearly meet there."""
    k, each = int(rng.integers(2, 6)), between(rng, 80, 600)
    angles = 2 * np.pi * (np.arange(k) + rng.uniform(-0.25, 0.25, k)) / max(k, 3)
    parts = []
    for angle in angles:
        along, across = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        shape = np.array([along, across * rng.uniform(0.1, 0.35)])
        parts.append(rng.normal(size=(each, 2)) @ shape + along * rng.uniform(2, 3.2))
    return _stacked(parts)


def spirals(rng: Rng) -> tuple[Matrix, Index]:
    """Arms that wind round each other."""
    k, turns = int(rng.integers(2, 5)), rng.uniform(0.6, 2)
    y = np.arange(n := between(rng, 120 * k * turns, 3000)) % k
    t = np.sqrt(np.linspace(0.05, 1, n) if rng.random() < 0.5 else rng.uniform(0.05, 1, n))
    t = t ** rng.choice([1, 1, 1.5])  # the outer turns may be sparser
    angle = 2 * np.pi * (turns * t + y / k)
    X = t[:, None] * np.c_[np.cos(angle), np.sin(angle)]
    return rng.normal(X, rng.uniform(0.02, 0.14) / (k * turns)), y


def rings(rng: Rng) -> tuple[Matrix, Index]:
    """Rings or shells within each other, perhaps round a blob, or beside some."""
    k, d = int(rng.integers(2, 5)), int(rng.choice([2, 2, 2, 3]))
    radii, blur = np.arange(k) + rng.choice([0, 0.6, 1]), rng.uniform(0.03, 0.15)
    each = between(rng, 80, 400) * (d - 1)
    parts = [
        rng.normal(r * normalize(rng.normal(size=(int(each * (1 + r / 2)), d))), blur)
        for r in radii
    ]
    for side in [-1, 1][: rng.choice([0, 0, 1, 2])]:
        parts.append(rng.normal(side * (k + 2.5) * np.eye(d)[0], rng.uniform(0.2, 0.6), (each, d)))
    return _in_noise(rng, *_stacked(parts), rng.choice([0, 0, 0.05]))


def crescents(rng: Rng) -> tuple[Matrix, Index]:
    """Interlocking arcs, of equal or unequal density; or the links of a chain."""
    k, blur, parts = int(rng.choice([2, 2, 2, 3, 4])), rng.uniform(0.04, 0.12), []
    each, uneven, chain = between(rng, 90, 900), rng.choice([0, 0, 0.4]), rng.random() < 0.15
    for i in range(k):
        t = np.linspace(0, np.pi * (1 + chain), max(int(each * rng.lognormal(0, uneven)), 60))
        if chain:
            parts.append(np.c_[np.cos(t) + 1.2 * i, np.outer(np.sin(t), np.eye(2)[i % 2])])
        else:
            parts.append(
                np.c_[np.cos(t) + i * (1 if k == 2 else 1.3), (-1) ** i * (np.sin(t) - 0.25)]
            )
    X, y = _stacked(parts)
    return _turned(rng, rng.normal(X, blur)), y


def stripes(rng: Rng) -> tuple[Matrix, Index]:
    """Long bands side by side, straight or wavy."""
    k, length, wave = int(rng.integers(2, 7)), rng.uniform(3, 12), rng.choice([0, 0.3, 0.8])
    y = np.arange(n := k * between(rng, 20 * length, 700)) % k
    along = rng.uniform(0, length, n) if rng.random() < 0.7 else rng.normal(0, length / 5, n)
    across = rng.normal(y + wave * np.sin(rng.uniform(0.5, 2) * along), rng.uniform(0.03, 0.14))
    return _turned(rng, np.c_[along, across]), y


def lumps(rng: Rng) -> tuple[Matrix, Index]:
    """Evenly filled discs of unequal size, which nearly or just touch."""
    radii, centres = rng.uniform(0.4, 1.5, rng.integers(2, 9)), np.zeros((1, 2))
    while (i := len(centres)) < len(radii):
        beside, direction = rng.integers(i), normalize(rng.normal(size=(1, 2)))
        new = centres[beside] + direction * (radii[i] + radii[beside] + rng.uniform(0, 0.6))
        if (np.linalg.norm(centres - new, axis=1) >= radii[:i] + radii[i]).all():
            centres = np.r_[centres, new]
    y = np.repeat(
        range(len(radii)), (between(rng, 90, 500) * radii ** rng.choice([1, 2]) + 15).astype(int)
    )
    offsets = normalize(rng.normal(size=(len(y), 2))) * np.sqrt(rng.random((len(y), 1)))
    return centres[y] + offsets * radii[y, None], y
