"""Each quantity against the list of all sequences, on seeded random rules."""

import random
from collections import Counter
from fractions import Fraction

import pytest
from oracle import chance, list_sequences, random_chance, random_rule, total

from exactstop import Design, bayes, class1, class2, threshold


def setting(seed):
    rng = random.Random(seed)
    cap = rng.randint(1, 8)
    table, settings = random_rule(rng, cap)
    null, alternative = random_chance(rng), random_chance(rng)
    runs = list_sequences(lambda n, k: table.get((n, k)), cap)
    return rng, runs, null, alternative, settings


def as_space(settings):
    stop = [f"({a}) or ({b})" for a, b in zip(settings["reject"], settings["accept"], strict=True)]
    return {"looks": settings["looks"], "stop": stop}


@pytest.mark.parametrize("seed", range(40))
def test_counts_and_error_rates(seed):
    rng, runs, null, alternative, settings = setting(seed)
    design = Design(null=null, alternative=alternative, **settings)
    assert {(o.n, o.counts[0]): o.paths for o in design.outcomes()} == Counter((r.n, r.k) for r in runs)
    assert design.expect("1", null) == design.p_reject(null) + design.p_accept(null) == 1
    assert design.alpha == total(runs, null, lambda r: r.decision == "reject")
    assert design.beta == total(runs, alternative, lambda r: r.decision == "accept")
    assert design.expected_n(null) == total(runs, null, lambda r: r.n)
    assert design.expect("k/n * rejected", null) == total(
        runs, null, lambda r: Fraction(r.k, r.n) * (r.decision == "reject")
    )
    look, level = rng.choice(settings["looks"]), random_chance(rng)
    assert design.p_reject(null, at=look) == total(
        runs, null, lambda r: r.decision == "reject" and r.n == look
    )
    assert design.p_accept(null, by=look) == total(
        runs, null, lambda r: r.decision == "accept" and r.n <= look
    )
    assert design.p_early(null) == total(runs, null, lambda r: r.n < settings["looks"][-1])
    assert design.quantile_n(null, level) == min(
        n for n in range(9) if total([r for r in runs if r.n <= n], null) >= level
    )
    worth = {"reject": (-2, 5), "accept": (3, Fraction(1, 2))}
    assert design.expected_utility(prior_null=level, u_a1=3, u_a2=0.5, u_r1=-2, u_r2=5, cost="1/7") == sum(
        prior * total(runs, p, lambda r, i=i: worth[r.decision][i] - Fraction(r.n, 7))
        for i, (prior, p) in enumerate([(level, null), (1 - level, alternative)])
    )


@pytest.mark.parametrize("seed", range(40))
def test_p_values_and_classical_tests(seed):
    rng, runs, null, alternative, settings = setting(seed)
    ratio = {run: chance(run, alternative) / chance(run, null) for run in runs}
    v1 = {d: total([r for r in runs if ratio[r] >= d], null) for d in set(ratio.values())}
    v2 = {d: total([r for r in runs if ratio[r] <= d], alternative) for d in v1}
    space = Design(null=null, alternative=alternative, **as_space(settings))
    run, prior = rng.choice(runs), random_chance(rng)
    assert (space.v1(run.tosses), space.v2(n=run.n, k=run.k)) == (v1[ratio[run]], v2[ratio[run]])
    joint = prior * chance(run, null)
    assert space.posterior_null(run.tosses, prior=prior) == joint / (
        joint + (1 - prior) * chance(run, alternative)
    )
    assert space.levels == (0, *sorted(v1.values()))
    assert space.attainable(v1[ratio[run]]) and not space.attainable("1/7919")
    level, k = rng.choice([*v1.values(), prior]), rng.choice([v1[ratio[run]] / v2[ratio[run]], 3 * prior])
    for test, rejects in ((class1(level), lambda d: v1[d] < level), (class2(k), lambda d: v1[d] / v2[d] < k)):
        design = space.replace(test=test)
        assert all((design.decision(r.tosses) == "reject") == rejects(ratio[r]) for r in runs[:40])
        assert design.alpha == total(runs, null, lambda r, rejects=rejects: rejects(ratio[r]))
        span = design.threshold
        assert span.lower == max((d for d in v1 if not rejects(d)), default=0)
        assert not any(map(rejects, v1)) or span.upper == min(filter(rejects, v1))
        assert space.replace(test=threshold(span.lower)).alpha == design.alpha


@pytest.mark.parametrize("seed", range(40))
def test_the_bayes_test_by_expected_utility_is_the_threshold_test(seed):
    rng, runs, null, alternative, settings = setting(seed)
    prior, (u_a1, u_a2, u_r1, u_r2) = random_chance(rng), (rng.randint(-3, 3) for _ in range(4))
    test = bayes(prior_null=prior, u_a1=u_a1, u_a2=u_a2, u_r1=u_r1, u_r2=u_r2)
    design = Design(null=null, alternative=alternative, test=test, **as_space(settings))
    for run in runs[:40]:
        first = design.posterior_null(run.tosses, prior=prior)
        accepts = first * u_a1 + (1 - first) * u_a2 >= first * u_r1 + (1 - first) * u_r2
        assert (design.decision(run.tosses) == "accept") == accepts
    if u_r2 > u_a2 and u_a1 >= u_r1:
        same = design.replace(test=threshold(test.threshold))
        assert all(same.decision(run.tosses) == design.decision(run.tosses) for run in runs)


@pytest.mark.parametrize("limit", ["0", "1/20", "1/10", "1/3", "1/2", "1"])
def test_a_classical_test_decides_other_data_by_their_own_p_values(limit):
    null, alternative, limit = Fraction(1, 2), Fraction(3, 5), Fraction(limit)
    runs = list_sequences(lambda n, k: None, 4)

    def ratio(n, k):
        return Fraction(6, 5) ** k * Fraction(4, 5) ** (n - k)

    first, second = (
        Design(null=null, alternative=alternative, looks=[4], test=test(limit)) for test in (class1, class2)
    )
    for n, k in [(trials, heads) for trials in (3, 4, 9) for heads in range(trials + 1)]:
        v1 = total([run for run in runs if ratio(4, run.k) >= ratio(n, k)], null)
        v2 = total([run for run in runs if ratio(4, run.k) <= ratio(n, k)], alternative)
        assert (first.decision_if_stopped(n=n, k=k) == "reject") == (v1 < limit)
        assert (second.decision_if_stopped(n=n, k=k) == "reject") == (v1 < limit * v2)
