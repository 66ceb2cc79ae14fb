import random
from fractions import Fraction as F

import mpmath
import pytest
from oracle import list_sequences, random_chance, total

from exactstop import Design, Enclosure, InputError, simon
from exactstop.testing import assert_printed


def corridor(seed):
    """Bounds on both sides, with gaps, steps back, and sometimes a meeting."""
    rng = random.Random(seed)
    cap = rng.randint(2, 9)
    looks = sorted({cap, *rng.sample(range(1, cap), rng.randint(0, cap - 1))})
    low = {n: rng.choice([None, rng.randint(0, (n - 1) // 2)]) for n in looks}
    high = {n: rng.choice([None, rng.randint(n // 2 + 1, n)]) for n in looks}
    high[cap] = high[cap] or cap

    def ending(n, k):
        if n in looks and low[n] is not None and k <= low[n]:
            return "low"
        return "high" if n in looks and high[n] is not None and k >= high[n] else None

    design = Design(looks=looks, accept_at_most=list(low.values()), reject_at_least=list(high.values()))
    return rng, design, list_sequences(ending, cap)


def rank(run, runs):
    if run.n == max(other.n for other in runs):
        return 0, 0, run.k
    return (-1, run.n, run.k) if run.decision == "low" else (1, -run.n, run.k)


@pytest.mark.parametrize("seed", range(30))
def test_p_values_and_limits_follow_the_stagewise_order(seed):
    rng, design, runs = corridor(seed)
    seen, p, tail = rng.choice(runs), random_chance(rng), F(rng.randint(1, 40), 100)
    above = [run for run in runs if rank(run, runs) >= rank(seen, runs)]
    below = [run for run in runs if rank(run, runs) <= rank(seen, runs)]
    assert design.p_value(p, seen.tosses, side="upper") == total(above, p)
    assert design.p_value(p, n=seen.n, k=seen.k, side="lower") == total(below, p)
    for limit, tail_runs, end in ((design.lower_limit, above, 0), (design.upper_limit, below, 1)):
        value = limit(n=seen.n, k=seen.k, tail=tail)
        if len(tail_runs) == len(runs):
            assert value == end
            continue
        ends = value.bounds(20) if isinstance(value, Enclosure) else (value, value)
        first, second = sorted(total(tail_runs, x) for x in ends)
        assert first <= tail <= second


@pytest.mark.parametrize("seed", range(30))
def test_the_umvue_is_the_share_that_starts_with_a_success_and_is_unbiased(seed):
    rng, design, runs = corridor(seed)
    estimates = {state: design.umvue(n=state[0], k=state[1]) for state in {(run.n, run.k) for run in runs}}
    for (n, k), estimate in estimates.items():
        alike = [run.tosses[0] for run in runs if (run.n, run.k) == (n, k)]
        assert estimate == F(alike.count("H"), len(alike))
    p = random_chance(rng)
    assert total(runs, p, lambda run: estimates[run.n, run.k]) == p


def test_known_closed_forms():
    assert Design(stop="k >= 4").umvue(n=30, k=4) == F(3, 29)
    assert Design(min_n=2, max_n=9, stop=lambda n, k: k >= 4).umvue(n=8, k=4) == F(3, 7)
    assert Design(looks=[5000]).umvue(n=5000, k=1234) == F(1234, 5000)
    assert Design(looks=[2]).lower_limit(n=2, k=2, tail=0.04) == F(1, 5)
    with mpmath.workdps(40):
        expected = mpmath.findroot(
            lambda p: mpmath.betainc(7, 14, 0, p, regularized=True) - mpmath.mpf(1) / 40, 0.15
        )
        assert_printed(Design(looks=[20]).lower_limit(n=20, k=7, tail=0.025), mpmath.nstr(expected, 30))


def test_a_rule_that_rejects_on_low_counts_mirrors_one_that_rejects_on_high():
    high = simon("3/13, 12/43")
    low = Design(looks=[13, 43], accept_at_least=[10, 31], reject_at_most=["-", 30])
    assert (
        low.p_value(0.8, n=43, k=23)
        == high.p_value(0.2, n=43, k=20)
        == high.p_value(0.2, n=43, k=20, side="upper")
    )
    assert Design(reject="lr(0.6, 0.5) >= 1.4").p_value(0.5, n=2, k=2) == F(1, 4)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: simon("3/13, 12/43").p_value(0.2, n=43, k=2), "has stopped earlier"),
        (lambda: simon("3/13, 12/43").umvue(n=13, k=5), "does not stop there"),
        (lambda: simon("3/13, 12/43").upper_limit(n=20, k=5, tail=0.05), "no look after 20"),
        (lambda: simon("3/13, 12/43").upper_limit(n=13, k=1, tail=5), "tail must lie"),
        (lambda: Design(looks=[9], reject="abs(2*k - n) > 4").p_value(0.5, n=9, k=8), "both sides"),
        (lambda: Design(looks=[4, 8], reject=["k == 2", "k > 5"]).p_value(0.5, n=8, k=7), "above and below"),
    ],
)
def test_an_error_names_the_cause(ask, message):
    with pytest.raises(InputError, match=message):
        ask()
