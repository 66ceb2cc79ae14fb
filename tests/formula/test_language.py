import random
from fractions import Fraction

import pytest

from exactstop import InputError, TooLarge, evaluate
from exactstop.formula.parse import parse
from exactstop.formula.text import formula_text


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("0.1 + 0.2 == 0.3", True),
        ("-2^2", -4),
        ("2^3^2", 512),
        ("2*3^2", 18),
        ("2**-2", Fraction(1, 4)),
        ("0**0", 1),
        ("1e-3 + 007", Fraction(7001, 1000)),
        ("1 < 2 <= 2 != 3", True),
        ("5 if 1 > 0 or 1/0 > 1 else 1/0", 5),
        ("min(3, 1/2, 4) + abs(-1) + comb(5, 2) + comb(5, 7)", Fraction(23, 2)),
        ("(1 > 0) * 3", 3),
        ("likelihood(0.5, n=1100, k=1100)", Fraction(1, 2**1100)),
        ("likelihood(0.6, 'TTH')", Fraction(12, 125)),
    ],
)
def test_values(formula, expected):
    assert evaluate(formula) == expected


@pytest.mark.parametrize("name", ["beta", "gamma", "E", "N", "S", "lambda", "min", "in", "λ"])
def test_any_plain_name_may_be_a_variable(name):
    assert evaluate(f"1 - {name}", **{name: "1/4"}) == Fraction(3, 4)


@pytest.mark.parametrize(
    "code",
    [
        "__import__('os').system('touch owned')",
        "open('owned', 'w')",
        "exec('1')",
        "(1).real",
        "bayes().rejects()",
        "'a'.join('bc')",
        "[x for x in 'a']",
        "(lambda: 1)()",
        "f'{1}'",
        "'a' * 3",
        "x := 1",
        "max(*'ab')",
    ],
)
def test_code_is_refused(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError):
        evaluate(code)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "formula",
    [
        "9**9**9**9",
        "(" * 5000 + "1" + ")" * 5000,
        "-" * 5000 + "1",
        "1+" * 5000 + "1",
        "1e999999999",
        "comb(10**12, 5**9)",
    ],
    ids=lambda formula: formula[:12],
)
def test_input_past_a_limit_is_refused(formula):
    with pytest.raises(TooLarge, match="limit"):
        evaluate(formula)


def test_input_just_below_the_limit_on_depth_works():
    assert evaluate("1+" * 195 + "1") == 196
    assert evaluate("abs(" * 190 + "1" + ")" * 190) == 1


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("2k", r"Write products with \*"),
        ("k = 3", "Write == to compare"),
        ("0,5", "Write decimals with a point"),
        ("(1", "brackets do not match"),
        ("sqr(2)", "Did you mean 'sqrt'"),
        ("binom_pmf(1, 2)", r"binom_pmf\(k, n, p\)"),
        ("1/(2 - 2)", "Division by zero"),
        ("1 and 2", "not a condition"),
    ],
)
def test_an_error_names_the_cause(formula, message):
    with pytest.raises(InputError, match=message):
        evaluate(formula)


def random_term(rng, depth):
    if not depth:
        return rng.choice(["a", "b", "c"])
    left, right = random_term(rng, depth - 1), random_term(rng, rng.randint(0, depth - 1))
    return rng.choice(["{} + {}", "{} - {}", "{} * ({})", "({}) / {}", "-{} * {}", "({})**2 - ({})"]).format(
        left, right
    )


def test_formulas_mean_what_python_means_and_print_back():
    rng = random.Random(6)
    point = {"a": Fraction(2, 7), "b": Fraction(-11, 3), "c": Fraction(13, 5)}
    for _ in range(300):
        text = random_term(rng, 4)
        assert parse(formula_text(parse(text))) == parse(text)
        try:
            expected = eval(text, {}, point)
        except ZeroDivisionError:
            continue
        assert evaluate(text, **point) == expected
