import random
from fractions import Fraction
from math import comb

import pytest
import sympy

from exactstop import Enclosure, InputError, evaluate
from exactstop.numbers import distributions


def test_binomial_tails_are_sums_of_the_mass_for_any_whole_k():
    rng = random.Random(3)
    for _ in range(150):
        n, p = rng.randint(0, 12), Fraction(rng.randint(0, 7), 7)
        k = rng.randint(-2, n + 2)
        mass = {j: comb(n, j) * p**j * (1 - p) ** (n - j) for j in range(n + 1)}
        assert distributions.binom_pmf(k, n, p) == mass.get(k, 0)
        assert distributions.binom_at_least(k, n, p) == sum(m for j, m in mass.items() if j >= k)
        assert distributions.binom_at_most(k, n, p) == sum(m for j, m in mass.items() if j <= k)


def test_a_long_tail_is_enclosed_around_its_fraction():
    tail = distributions.binom_at_least(1600, 3000, Fraction(51, 100))
    expected = Fraction(sum(comb(3000, j) * 51**j * 49 ** (3000 - j) for j in range(1600, 3001)), 100**3000)
    low, high = tail.bounds(25)
    assert low <= expected <= high and tail.fraction() == expected


@pytest.mark.parametrize(("a", "b"), [(1, 1), (3, 5), (6, 2), (Fraction(1, 2), 3)])
def test_beta_cdf_is_exact_where_it_is_rational(a, b):
    t = sympy.Symbol("t", positive=True)
    density = sympy.expand(t ** sympy.Rational(a - 1) * (1 - t) ** (b - 1))
    expected = sympy.integrate(density, (t, 0, sympy.Rational(4, 9))) / sympy.integrate(density, (t, 0, 1))
    assert distributions.beta_cdf(Fraction(4, 9), a, b) == Fraction(expected.p, expected.q)


def test_the_predictive_tail_is_that_of_polyas_urn():
    rng = random.Random(4)
    for _ in range(40):
        n, a, b = rng.randint(0, 7), Fraction(rng.randint(1, 9), 2), Fraction(rng.randint(1, 9), 3)
        mass = {0: Fraction(1)}
        for drawn in range(n):
            mass = {
                j: mass.get(j - 1, 0) * (a + j - 1) / (a + b + drawn)
                + mass.get(j, 0) * (b + drawn - j) / (a + b + drawn)
                for j in range(drawn + 2)
            }
        k = rng.randint(-1, n + 1)
        assert distributions.beta_binom_at_least(k, n, a, b) == sum(m for j, m in mass.items() if j >= k)


@pytest.mark.parametrize(
    "formula", ["binom_pmf(1.5, 3, 0.5)", "binom_at_least(1, 3, 1.2)", "beta_cdf(0.5, 0, 1)"]
)
def test_arguments_out_of_range_are_refused(formula):
    with pytest.raises(InputError):
        evaluate(formula)


@pytest.mark.parametrize("n", [63, 64, 65, 66, 129, 200, 321])
def test_a_series_is_the_same_however_it_is_split(n):
    true = Fraction(sum(comb(2 * n, j) * 2**j for j in range(n + 1, 2 * n + 1)), 3 ** (2 * n))
    assert evaluate(f"binom_at_least({n + 1}, {2 * n}, 2/3)") == true


@pytest.mark.parametrize(("x", "a", "b"), [("0.5", "2.5", "7.5"), ("0.3", "4.5", "4.5"), ("0.9", "0.1", "3")])
def test_a_beta_tail_and_its_mirror_image_add_up_to_one(x, a, b):
    tail = f"beta_cdf({x}, {a}, {b})"
    assert evaluate(f"{tail} + beta_cdf(1 - {x}, {b}, {a})") == 1
    assert isinstance(evaluate(f"{tail} - beta_cdf(1 - {x}, {b}, {a})"), Enclosure)


def test_the_complement_of_a_near_certainty_keeps_its_digits():
    """beta_cdf(x, 1, b) is 1 - (1 - x)**b."""
    low, high = evaluate("1 - beta_cdf(0.5, 1, 100000.5)").bounds(20)
    assert low**2 < Fraction(1, 2**200_001) < high**2


@pytest.mark.parametrize("digits", [30, 60, 100])
def test_a_beta_parameter_may_lose_digits(digits):
    """beta_cdf(1/2, a, 1) is 2**-a, and here a is just under 1/2."""
    low, high = evaluate("beta_cdf(0.5, (sqrt(10**200 + 1) - 10**100)*10**100, 1)").bounds(digits)
    assert abs(low**2 - Fraction(1, 2)) < 1e-29 and abs(high**2 - Fraction(1, 2)) < 1e-29


def test_no_fraction_is_sought_where_neither_parameter_is_whole():
    assert evaluate("beta_cdf(1e-100, 100000.5, 2.5)") > 0
