"""Time in ticks, and integer arithmetic that treats left and right alike."""

TICKS_PER_SECOND = 60


def sign(value: int) -> int:
    """-1, 0 or 1, as the value is negative, zero or positive."""
    return (value > 0) - (value < 0)


def clamp(value: int, low: int, high: int) -> int:
    return low if value < low else high if value > high else value


def divide(value: int, divisor: int) -> int:
    """Divide by a positive number, rounding toward zero. With `//`, leftward drift never stops."""
    return value // divisor if value >= 0 else -(-value // divisor)


def approach(value: int, target: int, step: int) -> int:
    """Move toward the target by at most one step, without passing it."""
    return min(value + step, target) if value < target else max(value - step, target)
