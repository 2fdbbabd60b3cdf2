"""Arithmetic that gives the same floats on every machine, for a game's own modules.

Python's `+ - * /` and `sqrt` agree everywhere. Its sines, logarithms and powers come from the
system, and differ in their last bit, which a bouncing ball soon turns into another game. So their
results are rounded well above that bit.
"""

import ast
import math
import operator
from collections.abc import Callable, Iterable
from copy import deepcopy
from fractions import Fraction
from functools import reduce, wraps
from types import ModuleType
from typing import Any

_KEPT_BITS = 28
_ROUNDED = (
    "sin cos tan sinh cosh tanh asinh acosh atanh exp exp2 expm1 log log2 log10 log1p "
    "cbrt hypot dist erf erfc gamma lgamma"
)
_ANGLES = "asin acos atan atan2"
_SMALL_POWERS = frozenset(range(-24, 25))
"""The exponents that are worked out exactly, so that `10 ** -1` is 0.1."""
_POWER = "_portable_power_"


def rounded(value: float) -> float:
    """The nearest float with 28 significant bits, which is about eight digits."""
    if not math.isfinite(value):
        return value
    mantissa, exponent = math.frexp(value)
    return math.ldexp(round(mantissa * (1 << _KEPT_BITS)), exponent - _KEPT_BITS)


def power(base: Any, exponent: Any, modulus: Any = None) -> Any:
    """`pow`, rounded unless the result is exact."""
    result = pow(base, exponent, modulus)
    if type(result) is not float or exponent == 1:
        return result
    if exponent in _SMALL_POWERS and math.isfinite(base):
        return float(Fraction(base) ** int(exponent)) if exponent != 2 else float(base * base)
    return result if result.is_integer() and abs(result) < 1 << 53 else rounded(result)


def _sum(values: Iterable[Any], /, start: Any = 0) -> Any:
    """`sum`, without the correction for floats that Python has only since 3.12."""
    return reduce(operator.add, values, start)


def _rounding(function: Callable[..., float], unit: float) -> Callable[..., float]:
    @wraps(function)
    def portable(*arguments: Any) -> float:
        return rounded(function(*arguments) / unit) * unit

    return portable


def _make_math() -> ModuleType:
    module = ModuleType("math")
    names = vars(module)
    names |= vars(math)
    # Angles are rounded in half turns, so that a right angle is still exactly pi / 2.
    for group, unit in (_ROUNDED, 1.0), (_ANGLES, math.pi):
        names |= {name: _rounding(getattr(math, name), unit) for name in group.split()}
    names["pow"] = lambda base, exponent: power(float(base), float(exponent))
    return module


MATH = _make_math()
BUILTINS = {"pow": power, "sum": _sum, _POWER: power}


class PortablePowers(ast.NodeTransformer):
    """Turns each `**` of a module into a call of `power`."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        return _call(node, node.left, node.right) if isinstance(node.op, ast.Pow) else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.op, ast.Pow):
            return node
        base = deepcopy(node.target)
        base.ctx = ast.Load()
        return ast.copy_location(ast.Assign([node.target], _call(node, base, node.value)), node)


def _call(place: ast.AST, base: ast.expr, exponent: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(_POWER, ast.Load()), [base, exponent], []), place)
