"""Operations that Numba lacks, written as LLVM instructions: SIMD vectors, mostly.

A vector is one row of a record's two-dimensional float32 field, held in registers. LLVM splits it
into whatever the processor has. Numba's own loops would keep such sums in memory.
"""

from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending, types
from numba.core import cgutils

_extending: Any = extending
_types: Any = types
_cgutils: Any = cgutils
_INT = ir.IntType(32)
_FAST = ("fast",)


class Vector(_types.Type):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        self.width = width
        super().__init__(name=f"Vector{width}")


@_extending.register_model(Vector)
class _VectorModel(_extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: Vector) -> None:
        super().__init__(manager, vector, ir.VectorType(ir.FloatType(), vector.width))


def _intrinsic(function: Any) -> Any:
    return _extending.intrinsic(function)


def _address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    rows = signature.args[0]
    data = context.make_array(rows)(context, builder, values[0]).data
    vectors = builder.bitcast(data, context.get_value_type(Vector(rows.shape[-1])).as_pointer())
    return builder.gep(vectors, [values[1]])


def _shuffle(builder: Any, vector: Any, lanes: Any) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INT, len(lanes))(list(lanes)))


@_intrinsic
def load(_: Any, rows: Any, index: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, signature, values), align=4)

    return Vector(rows.shape[-1])(rows, _types.int64), build


@_intrinsic
def store(_: Any, rows: Any, index: Any, vector: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[2], _address(context, builder, signature, values), align=4)

    return _types.void(rows, _types.int64, Vector(rows.shape[-1])), build


@_intrinsic
def add(_: Any, first: Any, second: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.fadd(*values, flags=_FAST)

    return first(first, first), build


@_intrinsic
def scale(_: Any, vector: Any, factor: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        lane = builder.insert_element(values[0], values[1], _INT(0))
        return builder.fmul(values[0], _shuffle(builder, lane, [0] * vector.width), flags=_FAST)

    return vector(vector, _types.float32), build


@_intrinsic
def where_positive(_: Any, gate: Any, vector: Any) -> Any:
    """`vector` in the lanes where `gate` is above zero, and zero in the others."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        zero = values[0].type(None)
        return builder.select(builder.fcmp_ordered(">", values[0], zero), values[1], zero)

    return gate(gate, gate), build


@_intrinsic
def dot(_: Any, first: Any, second: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        total, width = builder.fmul(*values, flags=_FAST), first.width
        while width := width // 2:
            low = _shuffle(builder, total, range(width))
            high = _shuffle(builder, total, range(width, 2 * width))
            total = builder.fadd(low, high, flags=_FAST)
        return builder.extract_element(total, _INT(0))

    return _types.float32(first, first), build


@_intrinsic
def popcount(_: Any, bits: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.ctpop(values[0])

    return _types.int64(_types.int64), build


@_intrinsic
def mix(_: Any, key: Any, value: Any) -> Any:
    """One round of a multiplicative hash. In Numba's own arithmetic, overflow is undefined."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        long = values[0].type
        product = builder.mul(builder.add(*values), long(0x5851F42D4C957F2D))
        return builder.xor(product, builder.lshr(product, long(31)))

    return _types.int64(_types.int64, _types.int64), build


@_intrinsic
def feature(_: Any, block: Any, coordinates: Any) -> Any:
    """The row at `coordinates` in a block `(first row, *shape)`. Each is clamped to the shape."""
    if len(block) != len(coordinates) + 1:
        return None

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        first, *shape = _cgutils.unpack_tuple(builder, values[0])
        given = _cgutils.unpack_tuple(builder, values[1])
        row = first.type(0)
        for size, value, kind in zip(shape, given, coordinates, strict=True):
            value = context.cast(builder, value, kind, _types.int64)
            last = builder.sub(size, size.type(1))
            value = builder.select(builder.icmp_unsigned("<", value, last), value, last)
            row = builder.add(builder.mul(row, size), value)
        return builder.add(first, row)

    return _types.int64(block, coordinates), build
