"""A result with symbols in it is exact, or it is refused."""

import pytest
import sympy
from sympy import Rational

from exactstop import Design, InputError, class1, likelihood, lr, randomised, search

p, n, k = sympy.symbols("p n k")
THIRD_HEAD = Design(null=0.5, alternative=0.6, max_n=4, reject="k >= 3")


def test_a_fraction_to_a_symbolic_power_stays_a_fraction():
    assert likelihood("1/3", n=n, k=k).subs({n: 5, k: 2}) == Rational(8, 243)
    assert lr(0.6, 0.5, n=n, k=k).subs({n: 3, k: 2}) == Rational(144, 125)


def test_a_long_fraction_that_was_put_off_meets_a_symbol_exactly():
    found = Design(null=0.5, alternative=0.6, looks=[9000]).posterior_null(n=9000, k=5000, prior=p)
    assert found.subs(p, Rational(1, 2)) == Rational(5**9000, 5**9000 + 6**5000 * 4**4000)


@pytest.mark.parametrize(
    "ask",
    [
        lambda: THIRD_HEAD.expect("sqrt(k)", p),
        lambda: THIRD_HEAD.expected_utility(cost=p, u_a1="sqrt(2)"),
        lambda: likelihood("sqrt(1/2)", n=n, k=k),
        lambda: THIRD_HEAD.replace(null=p).expect("null*lr(0.5, 0, n=1, k=1)", 0.5),
        lambda: THIRD_HEAD.replace(null=p).levels,
        lambda: THIRD_HEAD.attainable(p),
        lambda: THIRD_HEAD.replace(reject=None, test=class1(p)).alpha,
        lambda: THIRD_HEAD.replace(reject=None, test=randomised(p)).alpha,
        lambda: search.calibrate(THIRD_HEAD.replace(null=p), 0.05),
        lambda: search.compare({"a": THIRD_HEAD, "b": THIRD_HEAD.replace(max_n=5)}, null=p),
    ],
)
def test_what_cannot_be_exact_or_decided_is_refused(ask):
    with pytest.raises(InputError, match=r"[Ss]ymbols"):
        ask()


def test_a_count_beside_a_symbol_is_read_like_any_other():
    assert likelihood(p, n=n, k="1 + 1") == likelihood(p, n=n, k=2.0) == p**2 * (1 - p) ** (n - 2)
    with pytest.raises(InputError, match="Cannot read the formula"):
        likelihood(p, n=n, k="__import__('os')")
