"""Small operations on rows of numbers."""

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]
Rows = NDArray[np.intp]
_NOTHING = 1e-6


def unit(vectors: Vectors) -> Vectors:
    """Each row at length 1. A row of zeros stays so."""
    lengths = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))[..., None]
    scales = np.where(lengths > _NOTHING, 1 / np.maximum(lengths, _NOTHING), 0)
    return np.asarray(vectors * scales, np.float32)


def condensed(table: Vectors, width: int) -> Vectors:
    """The rows along the table's `width` strongest directions, filled up with zeros."""
    _, directions = np.linalg.eigh((table.T @ table).astype(np.float64))
    strongest = directions[:, ::-1][:, :width].astype(np.float32)
    result = np.zeros((len(table), width), np.float32)
    result[:, : strongest.shape[1]] = table @ strongest
    return result


def centred(vectors: Vectors) -> Vectors:
    """Unit rows without what they all share, so that unrelated verses score about 0."""
    known = np.asarray(vectors.any(axis=1))
    # Dividing by one more than their number leaves something of a lone row.
    shared = vectors.sum(axis=0) / np.float32(known.sum() + 1)
    return unit(np.where(known[:, None], vectors - shared, np.float32(0)))


def rarity(holders: NDArray[np.intp], verses: int) -> Vectors:
    """Inverse document frequency. It is above 0 even for what every verse holds."""
    return np.log((verses + 1) / holders).astype(np.float32)
