"""Checks NumPy arrays before C is given their addresses."""

import ctypes
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Shape = tuple[int | None, ...]
"""None stands for any length."""

# The kinds of dtype that lose nothing but precision on the way to each kind.
_CONVERTIBLE = {"f": "fiu", "u": "iub", "i": "iub", "b": "b"}


def _check_shape(array: Array, shape: Shape, place: str) -> None:
    if array.ndim != len(shape) or any(want not in (None, have) for want, have in zip(shape, array.shape)):
        raise ValueError(f"{place} has shape {array.shape}; expected {str(shape).replace('None', 'n')}")


def _wrong_dtype(array: Array, dtype: np.dtype[Any], place: str) -> TypeError:
    def name(of: np.dtype[Any]) -> str:
        return f"records of {', '.join(of.names)}" if of.names else str(of)

    return TypeError(f"{place} holds {name(array.dtype)}; expected {name(dtype)}")


def _converted(array: Array, dtype: np.dtype[Any], place: str) -> Array:
    if array.size == 0:
        return np.empty(array.shape, dtype)
    if array.dtype.kind not in _CONVERTIBLE.get(dtype.kind, ""):
        raise _wrong_dtype(array, dtype, place)
    if dtype.kind in "iu" and not np.can_cast(array.dtype, dtype):
        limits = np.iinfo(dtype)
        if int(array.min()) < limits.min or int(array.max()) > limits.max:
            raise ValueError(f"{place} has a number outside {limits.min} to {limits.max}")
    return array.astype(dtype, order="C")


def readable(value: object, dtype: np.dtype[Any], shape: Shape, place: str) -> Array:
    """An array that `address` takes: the same one if it can be, and else a copy."""
    try:
        array = np.asarray(value)
    except ValueError as error:
        raise ValueError(f"{place} is not an array: {error}") from None
    if array.shape == (0,) and shape[0] in (None, 0):
        array = array.reshape([length or 0 for length in shape])
    if array.dtype != dtype:
        array = _converted(array, dtype, place)
    _check_shape(array, shape, place)
    return array if array.flags.carray else array.copy()


address: Callable[[Any], object] = (ctypes.c_char * 0).from_buffer
"""What ctypes takes as an array's address. It is several times as fast as `array.ctypes.data`."""


def source(value: object, dtype: np.dtype[Any], shape: Shape, place: str) -> object:
    """The address of an array for C to read. It keeps the array alive."""
    if type(value) is np.ndarray and value.dtype is dtype and value.shape == shape and value.flags.carray:
        return address(value)
    return address(readable(value, dtype, shape, place))


def target(out: object, dtype: np.dtype[Any], shape: Shape, place: str = "out") -> object:
    """The address of an array for C to fill. A copy would leave the caller's unfilled, so none is made."""
    if not isinstance(out, np.ndarray):
        raise TypeError(f"{place} has type {type(out).__name__}; expected a NumPy array")
    if out.dtype is not dtype and out.dtype != dtype:
        raise _wrong_dtype(out, dtype, place)
    if out.shape != shape:
        _check_shape(out, shape, place)
    if not out.flags.carray:
        raise ValueError(f"{place} cannot be filled in place; expected a writeable, contiguous array")
    return address(out)
