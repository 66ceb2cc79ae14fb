from fractions import Fraction as F

import pytest
import sympy

from exactstop import Design, InputError, TooLarge, bayes, evaluate, likelihood, lr

COIN = {"null": "0.5", "alternative": "0.6"}
OPTIONAL = Design(**COIN, max_n=7, reject="lr(null, alternative) < 1")


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"max_n": 7, "stop": "rejected"}, "93/128 2272/15625 484375/1054103 2256059/4000000 27/8"),
        ({"looks": [5]}, "1/2 992/3125 3125/7391 7391/12500 5"),
        ({"looks": [7]}, "1/2 4528/15625 15625/37819 37819/62500 7"),
        (
            {"max_n": 11, "stop": "rejected"},
            "193/256 229568/1953125 376953125/818183717 564277467/1000000000 565/128",
        ),
    ],
)
def test_the_papers_designs(settings, expected):
    design = Design(**COIN, **settings, test="bayes()")
    found = [design.alpha, design.beta, design.posterior_null(report="reject"), design.expected_utility()]
    assert [*found, design.expected_n(0.5)] == [F(text) for text in expected.split()]
    assert all(type(value) is F for value in found)


def test_the_papers_p_values():
    fixed = Design(**COIN, looks=[5])
    for design in (OPTIONAL, OPTIONAL.replace(max_n=11)):
        assert (design.v1("TTHHH"), design.v2("TTHHH")) == (F(11, 16), F(32, 125))
    assert (fixed.v1("TTHHH"), fixed.v2("TTHHH")) == (F(1, 2), F(2072, 3125))
    assert Design(**COIN, looks=[20]).v1(n=20, k=14) == F(15115, 262144)


def test_the_optional_rule_is_not_heads_lead():
    design = OPTIONAL.replace(max_n=13)
    assert [design.count(n=2 * j + 1, k=j + 1) for j in range(6)] == [1, 1, 2, 5, 14, 0]


def test_a_rule_may_be_a_python_function():
    design = Design(**COIN, max_n=7, reject=lambda n, k: 6**k * 4 ** (n - k) > 5**n)
    assert design.alpha == F(93, 128)
    with pytest.raises(InputError, match="True or False"):
        design.replace(reject=lambda n, k: None).alpha  # noqa: B018


def test_stopping_when_accepted_mirrors_stopping_when_rejected():
    design = Design(**COIN, max_n=3, stop="accepted", test="threshold(1)")
    assert design.alpha == F(1, 4) and design.decision("HT") == "accept"


def test_a_ratio_exactly_on_the_threshold_stops():
    for rule in ("lr(alternative, null) >= 9", "k*log(3) + (n - k)*log(7/9) >= log(9)"):
        assert Design(null=0.1, alternative=0.3, max_n=25, reject=rule).decision("HH") == "reject"


def test_chances_of_0_and_1_need_no_division():
    for rule in (
        "lr(alternative, null) > 20",
        "lr(null, alternative) < 0.05",
        "log(lr(null, alternative)) < -3",
    ):
        design = Design(null=0, alternative="1/2", max_n=4, reject=rule)
        assert (design.decision("H"), design.alpha, design.power, design.v1("TH")) == (
            "reject",
            0,
            F(15, 16),
            0,
        )
    sure = Design(null=0, alternative=1, looks=[3], reject="lr(alternative, null) > 1")
    assert (sure.alpha, sure.beta) == (0, 0)
    with pytest.raises(InputError, match="n=3, k=1"):
        sure.p_reject(0.5)


def test_bounds_that_meet_early():
    design = Design(looks=[3, 6], accept_at_most=[1, 3], reject_at_least=[2, 4])
    assert (design.p_reject(0.5), design.p_accept(0.5), design.p_early(0.5)) == (F(1, 2), F(1, 2), 1)


def test_a_second_stage_that_decides_nothing():
    design = Design(looks=[9, 17], accept_at_most=[0, 0], reject_at_least=["-", 1])
    assert design.p_reject(0.05) == 1 - F(19, 20) ** 9


def test_an_undecided_ending_makes_beta_an_error():
    design = Design(**COIN, looks=[2], accept_at_most=[0], reject_at_least=[2])
    assert (design.decision("HT"), design.p_undecided(0.5)) == ("undecided", F(1, 2))
    for ask in (lambda: design.beta, design.expected_utility):
        with pytest.raises(InputError, match=r"1 - power.*p_accept"):
            ask()
    assert design.replace(test="bayes()").beta == 1 - F(9, 25)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: OPTIONAL.v1("HTTHH"), "stops after the first toss"),
        (lambda: OPTIONAL.v1("TT"), "does not stop there"),
        (lambda: OPTIONAL.decision(n=3, k=3), "stopped earlier"),
        (lambda: OPTIONAL.p_reject(0.5, at=9), "no look after 9"),
        (lambda: OPTIONAL.p_reject(1.5), "between 0 and 1"),
        (lambda: Design(**COIN, looks=[5]).alpha, "only an outcome space"),
        (lambda: Design(looks=[5], reject="k > 2").alpha, "needs the null"),
        (lambda: Design(**COIN, max_n=4, reject="k >= 2", accept="n - k >= 1 and n > 2").alpha, "n=3, k=2"),
        (
            lambda: Design(**COIN, max_n=7, stop="rejected", test="class1(0.05)"),
            "depend on the outcome space",
        ),
        (lambda: Design(**COIN, max_n=3, reject="1/k > 2").alpha, "fails at n=1, k=0"),
        (lambda: Design(**COIN, max_n=3, reject="k - 1").alpha, "not a condition"),
        (lambda: Design(**COIN, maxn=7), "Did you mean 'max_n'"),
        (lambda: Design(**COIN, max_n=7, reject="lr(null, alternativ) < 1"), "Did you mean 'alternative'"),
        (lambda: Design(**COIN, looks=[2], reject="k == 1").threshold, "no threshold test"),
    ],
)
def test_an_error_names_the_cause(ask, message):
    with pytest.raises(InputError, match=message):
        ask()


def test_a_cap_past_the_limit_is_refused():
    with pytest.raises(TooLarge, match="max_n"):
        Design(max_n=10**12, reject="k > 3")


def test_symbolic_results_agree_with_the_fractions():
    p, q, prior, gain = sympy.symbols("p q prior gain")
    point = {p: sympy.Rational(1, 2), q: sympy.Rational(3, 5), prior: sympy.Rational(1, 3), gain: 4}
    general = Design(null=p, alternative=q, max_n=7, reject="lr(0.5, 0.6) < 1")

    def quantities(design, p, q, prior, gain):
        return [
            *(design.alpha, design.beta, design.expected_n(p), OPTIONAL.p_reject(q)),
            design.posterior_null("TTHHH", prior=prior),
            design.posterior_null(report="reject", prior=prior),
            design.expected_utility(prior_null=prior, u_r2=gain, cost=prior),
            *(likelihood(p, n=5, k=3), lr(p, q, n=5, k=3), bayes(prior_null=prior, u_r2=gain).threshold),
            evaluate("binom_at_least(2, 4, p)", p=p),
        ]

    symbolic = quantities(general, p, q, prior, gain)
    assert all(value.free_symbols for value in symbolic)
    assert [value.subs(point) for value in symbolic] == quantities(OPTIONAL, F(1, 2), F(3, 5), F(1, 3), 4)
    assert OPTIONAL.p_reject(p).is_polynomial(p)
