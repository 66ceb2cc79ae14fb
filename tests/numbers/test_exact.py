import random
import sys
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

import mpmath
import pytest
import sympy

from exactstop import Enclosure, InputError, Undecided, evaluate
from exactstop.numbers.digits import decimal_text, outward_text, shortest_decimal
from exactstop.numbers.exact import fraction_text, rational, simplest_between


@pytest.mark.parametrize("given", [0.6, Decimal("0.60"), Fraction(3, 5), sympy.Rational(3, 5)])
def test_every_kind_of_input_means_its_decimal(given):
    assert rational(given) == Fraction(3, 5)


@pytest.mark.parametrize("given", [1 / 3, 0.1 + 0.2, float("nan"), True, Decimal("Infinity")])
def test_a_number_that_is_not_exact_is_refused(given):
    with pytest.raises(InputError):
        rational(given)


def test_a_rounded_float_is_refused_with_the_way_to_write_it():
    with pytest.raises(InputError, match='"1/3"'):
        rational(1 / 3)


def test_a_long_fraction_prints_and_the_hosts_limit_stays():
    limit = sys.get_int_max_str_digits()
    top, bottom = fraction_text(Fraction(3, 5) ** 7000).split("/")
    assert (int(Decimal(top)), int(Decimal(bottom))) == (3**7000, 5**7000)
    assert sys.get_int_max_str_digits() == limit


def test_decimal_digits_agree_with_the_decimal_module():
    rng = random.Random(1)
    for _ in range(500):
        value = Fraction(rng.randint(-(10**6), 10**6), rng.choice([1, 8, 400, 7, 999])) * Fraction(
            10
        ) ** rng.randint(-30, 30)
        digits = rng.randint(1, 8)
        context = Context(prec=digits, rounding=ROUND_HALF_UP)
        expected = context.divide(Decimal(value.numerator), Decimal(value.denominator))
        assert Decimal(decimal_text(value, digits)) == expected
        low, high = outward_text(value, digits)
        assert Fraction(low) <= value <= Fraction(high)
        assert context.plus(Decimal(low)) == context.plus(Decimal(high)) == expected


def test_the_simplest_fraction_and_shortest_decimal_agree_with_search():
    rng = random.Random(2)
    for _ in range(200):
        low = Fraction(rng.randint(-300, 300), 97)
        high = low + Fraction(rng.randint(1, 30), 1009)
        bottom = next(b for b in range(1, 2000) if -(-low * b // 1) <= high * b)
        simplest = simplest_between(low, high)
        assert low <= simplest <= high and simplest.denominator == bottom
        places = next(p for p in range(9) if (low * 10**p) // 1 + 1 < high * 10**p)
        text = shortest_decimal(low, high, (False, False))
        assert low < Fraction(text) < high and len(text.partition(".")[2]) == places


@pytest.mark.parametrize(
    ("formula", "reference"),
    [
        ("exp(2**-40)", lambda: mpmath.exp(mpmath.mpf(2) ** -40)),
        (
            "log(7/3) / sqrt(5) - 2**(1/3)",
            lambda: mpmath.log(mpmath.mpf(7) / 3) / mpmath.sqrt(5) - mpmath.cbrt(2),
        ),
        ("(1 - sqrt(2))**3", lambda: (1 - mpmath.sqrt(2)) ** 3),
        ("beta_cdf(1/4, 3/2, 5/2)", lambda: mpmath.betainc(1.5, 2.5, 0, 0.25, regularized=True)),
        ("beta_cdf(7/8, 41/2, 3/4)", lambda: mpmath.betainc(20.5, 0.75, 0, 0.875, regularized=True)),
        ("beta_cdf(1/2, 301/2, 700)", lambda: mpmath.betainc(150.5, 700, 0, 0.5, regularized=True)),
    ],
)
def test_enclosures_contain_what_mpmath_finds(formula, reference):
    value = evaluate(formula)
    assert isinstance(value, Enclosure)
    low, high = value.bounds(40)
    with mpmath.workdps(300):
        expected = Fraction(mpmath.nstr(reference(), 280))
    slack = abs(expected) / 10**270
    assert low - slack <= expected <= high + slack
    assert (high - low) * 10**40 <= abs(low)


@pytest.mark.parametrize(
    "tie",
    [
        "sqrt(4) >= 2",
        "sqrt(2) * sqrt(8) == 4",
        "2*log(3) >= log(9)",
        "log(8)/log(2) == 3",
        "exp(log(5) - log(2)) == 2.5",
        "log(exp(2)) == 2",
        "(sqrt(2) + 1) * (sqrt(2) - 1) == 1",
        "beta_cdf(1/2, 7/2, 7/2) == 1/2",
        "binom_at_least(5001, 10001, 1/2) == 1/2",
        "lr(0.6, 0.4, n=9002, k=4502) == 9/4",
    ],
)
def test_exact_ties_are_decided(tie):
    assert evaluate(tie) is True


def test_a_near_tie_is_not_taken_for_one():
    assert evaluate("log(9) + 10**-500 > 2*log(3)") is True


def test_a_tie_that_cannot_be_shown_raises():
    with pytest.raises(Undecided):
        evaluate("sqrt(3 + 2*sqrt(2)) >= 1 + sqrt(2)")


@pytest.mark.parametrize("whole", [46679**3 * 202591**2 * 9703849**3, 23 * 13367**4 * 245071**2 * 512443**3])
def test_a_factor_that_is_found_twice_is_counted_twice(whole):
    assert evaluate(f"exp(log({whole}))") == whole
    assert evaluate(f"(sqrt(2)/{whole})**(-4)") == Fraction(whole**4, 4)


def test_a_long_number_is_only_partly_factored():
    assert evaluate("log(6**9000 * 1000003**2) == 9000*log(6) + 2*log(1000003)") is True
    assert evaluate("exp(log(3**60000 + 2))") == 3**60000 + 2
