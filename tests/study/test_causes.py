"""Verdicts on simulated figures, and the causes of wrong ones."""

import math

import pytest

from exactstop import InputError, audit

DESIGNS = """
[designs]
simon = "simon('3/13, 12/43', null=0.2, alternative=0.4)"
wald = { null = 0.1, alternative = 0.3, max_n = 25, reject = "lr(alternative, null) >= 9" }
coin = { null = 0.5, looks = [1, 11], reject_at_least = [1, 6] }
ruin = { reject = "2*k - n >= 3", accept = "n - 2*k >= 3" }
"""


@pytest.fixture
def finding(write):
    def judged(value, printed, more=""):
        return audit(
            write("s.toml", f'{DESIGNS}[[claims]]\nvalue = "{value}"\nprinted = "{printed}"\n{more}')
        ).claims[0]

    return judged


# coin stops after one trial or after 11, with equal chances: N has mean 6 and standard deviation 5.
@pytest.mark.parametrize(
    ("value", "true", "deviation"),
    [
        ("coin.p_early(0.5)", 0.5, 0.5),
        ("100*(1 - coin.p_reject(0.5, at=1))", 50, 50),
        ("coin.expected_n(0.5)", 6, 5),
        ("2*coin.expect('n', 0.5)", 12, 10),
        ("coin.expected_n(0.5) + 4*coin.p_early(0.5)", 8, 3),
        ("coin.p_early(0.5) - coin.p_early(0.1)", 0.4, math.sqrt(0.25 + 0.09)),
        ("1/coin.expected_n(0.5)", 1 / 6, 5 / 36),
        ("binom_at_least(2, 2, 0.5)", 0.25, math.sqrt(3) / 4),
    ],
)
def test_a_simulated_figure_is_consistent_within_three_standard_errors(finding, value, true, deviation):
    for errors, verdict in (
        (0, "right"),
        (2.99, "consistent"),
        (-2.99, "consistent"),
        (3.01, "wrong"),
        (-3.01, "wrong"),
    ):
        assert finding(value, f"{true + errors * deviation / 50:.7f}", "simulated = 2500").verdict == verdict


def test_only_a_figure_marked_simulated_gets_the_allowance(finding):
    assert finding("coin.p_early(0.5)", "0.51").verdict == "wrong"
    assert finding("coin.p_early(0.5)", "< 0.49", "simulated = 1000").verdict == "consistent"
    assert finding("coin.p_early(1)", "0.999", "simulated = 10").verdict == "wrong"
    assert finding("coin.quantile_n(0.5, 0.49)", "11", "simulated = 1000").verdict == "consistent"
    assert finding("coin.quantile_n(0.5, 0.4)", "11", "simulated = 1000").verdict == "wrong"
    with pytest.raises(InputError, match="simulated"):
        finding("lr(0.5, 0.6, n=2, k=1)", "1.1", "simulated = 100")


def simon_alpha(r1, r):
    def mass(k, n):
        return math.comb(n, k) * 0.2**k * 0.8 ** (n - k)

    return sum(mass(i, 13) * mass(j, 30) for i in range(r1 + 1, 14) for j in range(31) if i + j > r)


@pytest.mark.parametrize(
    ("value", "printed", "cause"),
    [
        (
            "simon.alpha",
            f"{simon_alpha(3, 11):.4f}",
            'reject_at_least = ["-", 12], accept_at_most = [3, 11] in simon',
        ),
        ("simon.alpha", f"{simon_alpha(2, 12):.4f}", "accept_at_most = [2, 12] in simon"),
        ("wald.p_reject(0.1, by=2)", "0.000", "lr(alternative, null) > 9 in wald"),
        ("binom_at_least(14, 20, 0.5)", "0.0207", "> for >= in binom_at_least"),
        ("simon.beta", "0.8002", "the complement"),
        ("0.1 + 0.2", repr(0.1 + 0.2), "floating-point noise"),
        ("1e-12", f"{1 - (1 - 1e-12):.5e}", "1 minus a double"),
    ],
)
def test_a_cause_is_named_when_it_gives_the_digits(finding, value, printed, cause):
    found = finding(value, printed)
    assert found.verdict == "wrong" and cause in "; ".join(found.causes)


@pytest.mark.parametrize("printed", ["0.0543", "0.04958144000000000"])
def test_and_not_otherwise(finding, printed):
    assert finding("simon.alpha", printed).causes == ()


def test_a_simulated_quantile_is_judged_by_the_variance_of_the_true_chance(finding):
    # No run of wald can stop at the first trial, where the ratio is at most 3.
    assert finding("wald.quantile_n(0.1, 0.005)", "1", "simulated = 1000").verdict == "wrong"
    # The longest of four runs is 1 with chance 1/16, two standard errors out.
    assert finding("coin.quantile_n(0.5, 1)", "1", "simulated = 4").verdict == "consistent"
    assert finding("coin.quantile_n(0.5, 1)", "1", "simulated = 10").verdict == "wrong"
    assert finding("coin.quantile_n(1, 1)", "11", "simulated = 10").verdict == "wrong"


def test_a_simulated_quantile_is_a_number_of_trials_at_which_runs_stop(finding):
    # Pr(N <= 5) = 1/4 + 3/16, and a lead of three comes only after an odd number of trials.
    for printed, verdict in (("5", "consistent"), ("6", "wrong"), ("7", "right")):
        assert finding("ruin.quantile_n(0.5, 0.44)", printed, "simulated = 100").verdict == verdict


@pytest.mark.parametrize(
    "value",
    [
        "sqrt(coin.p_reject(0))",
        "coin.p_reject(0)**0.5",
        "coin.p_reject(0)**0 - 1",
        "sqrt(coin.expect('n**2', 1) - coin.expected_n(1)**2)",
        "coin.p_reject(0)*coin.p_early(0.5)",
    ],
)
def test_a_simulation_whose_runs_are_all_alike_has_no_error(finding, value):
    found = finding(value, "0.1", "simulated = 100")
    assert (found.verdict, found.correct) == ("wrong", "0.0")


# Each figure is what 55 early stops in 100 runs give.
@pytest.mark.parametrize(
    ("value", "printed"),
    [
        ("sqrt(coin.expect('n**2', 0.5) - coin.expected_n(0.5)**2)", "4.97"),
        ("sqrt(coin.p_early(0.5)*(1 - coin.p_early(0.5))/100)", "0.0497"),
        ("(coin.p_early(0.5) - 0.5)**2", "0.0025"),
        ("sqrt(coin.p_early(0.5) - 0.5)", "0.22"),
    ],
)
def test_a_figure_is_not_called_wrong_where_linearising_hides_its_error(finding, value, printed):
    assert finding(value, printed, "simulated = 100").verdict == "undecided"


def test_the_error_of_a_simulated_deviation_takes_in_the_covariance_of_its_moments(finding):
    # N is 1 + 2G for G geometric from 1 with chance 1/4, whose variance is 12 and kurtosis 9 + 1/12.
    deviation = math.sqrt(48)
    error = deviation * math.sqrt((8 + 1 / 12) / 2500) / 2
    value = "sqrt(ruin.expect('n**2', 0.5) - ruin.expected_n(0.5)**2)"
    for errors, verdict in ((2.99, "consistent"), (3.01, "wrong")):
        assert finding(value, f"{deviation + errors * error:.7f}", "simulated = 2500").verdict == verdict
