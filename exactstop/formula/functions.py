"""The mathematical functions of the formula language."""

from collections.abc import Callable
from functools import wraps

from exactstop.errors import InputError
from exactstop.formula.evaluate import Value, compare, number
from exactstop.numbers import arithmetic, distributions
from exactstop.numbers.arithmetic import Infinity, Scalar
from exactstop.numbers.exact import is_symbolic


def _checked(function: Callable[..., Scalar], *, finite: bool, symbols: bool) -> Callable[..., Scalar]:
    def check(value: Value) -> Scalar:
        if finite and isinstance(value, Infinity):
            raise InputError(f"{function.__name__} needs finite arguments.")
        if not symbols and is_symbolic(value):
            raise InputError(f"{function.__name__} needs numbers, not symbols.")
        return number(value)

    @wraps(function)
    def call(*values: Value, **named: Value) -> Scalar:
        return function(*map(check, values), **{key: check(value) for key, value in named.items()})

    return call


def _extreme(relation: str) -> Callable[..., Scalar]:
    def choose(first: Scalar, second: Scalar, /, *more: Scalar) -> Scalar:
        for other in (second, *more):
            first = other if compare(relation, other, first) else first
        return number(first)

    return choose


def _logical(*values: Value) -> list[bool]:
    if not all(isinstance(value, bool) for value in values):
        raise InputError("iff and implies take conditions.")
    return list(values)


FUNCTIONS: dict[str, Callable[..., Value]] = {
    "abs": lambda x: abs(number(x)),
    "min": _extreme("<"),
    "max": _extreme(">"),
    "iff": lambda p, q: len(set(_logical(p, q))) == 1,
    "implies": lambda p, q: _logical(p, q) != [True, False],
    "sqrt": _checked(arithmetic.sqrt, finite=False, symbols=True),
    "log": _checked(arithmetic.log, finite=False, symbols=False),
    "exp": _checked(arithmetic.exp, finite=False, symbols=False),
    "comb": _checked(distributions.comb, finite=True, symbols=False),
    "binom_pmf": _checked(distributions.binom_pmf, finite=True, symbols=True),
    "binom_at_least": _checked(distributions.binom_at_least, finite=True, symbols=True),
    "binom_at_most": _checked(distributions.binom_at_most, finite=True, symbols=True),
    "beta_cdf": _checked(distributions.beta_cdf, finite=True, symbols=False),
    "beta_binom_at_least": _checked(distributions.beta_binom_at_least, finite=True, symbols=False),
}
