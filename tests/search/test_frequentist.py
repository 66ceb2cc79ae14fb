"""Single stages and Simon's designs, against known answers and exhaustive search."""

import random
from fractions import Fraction as F
from functools import cache
from math import comb

import pytest

from exactstop import load_study, search
from exactstop.search.goal import Goal
from exactstop.search.screening import Screen

GOAL = ("--null", 0.2, "--alternative", 0.4, "--alpha", 0.05, "--beta", 0.2)


@cache
def mass(k, n, p):
    return comb(n, k) * p**k * (1 - p) ** (n - k)


@cache
def above(r, n, p):
    return sum(mass(k, n, p) for k in range(max(r + 1, 0), n + 1))


def goal(seed):
    """Every third has limits that some design meets exactly."""
    rng = random.Random(seed)
    null = F(rng.randint(0, 5), 10)
    alternative = min(null + F(rng.randint(4, 6), 10), 1)
    if seed % 3 or not 0 < null < alternative < 1:
        return null, alternative, F(rng.randint(4, 20), 100), F(rng.randint(8, 30), 100)
    r1, n1, r, n = 1, 4, int(4 * (null + alternative)), 8
    return null, alternative, rejects(r1, n1, r, n, null), 1 - rejects(r1, n1, r, n, alternative)


def rejects(r1, n1, r, n, p):
    return sum(mass(k, n1, p) * above(r - k, n - n1, p) for k in range(r1 + 1, n1 + 1))


@pytest.mark.parametrize("seed", range(18))
def test_simon_against_exhaustive_search_well_past_its_bound(seed):
    null, alternative, alpha, beta = goal(seed)
    found = search.simon(null, alternative, alpha, beta)
    every = [
        (n1 + above(r1, n1, null) * (n - n1), n, n1, -r, r1)
        for n in range(2, found.proven_from + 5)
        for n1 in range(1, n)
        for r1 in range(n1)
        if above(r1, n1, alternative) >= 1 - beta
        for r in range(r1, n)
        if rejects(r1, n1, r, n, alternative) >= 1 - beta and rejects(r1, n1, r, n, null) <= alpha
    ]

    def row(stages):
        return stages.expected_n, stages.n, stages.n1, -stages.r, stages.r1

    assert row(found.optimal) == min(every)
    assert row(found.minimax) == min(every, key=lambda d: (d[1], d))
    weighted = {min(every, key=lambda d: (F(q, 200) * d[1] + (1 - F(q, 200)) * d[0], d)) for q in range(200)}
    assert weighted <= set(map(row, found.admissible)) <= set(every)
    assert all(stages.design.alpha <= alpha and stages.design.beta <= beta for stages in found.admissible)


@pytest.mark.parametrize("beta", [F(1, 1000), F(1, 7), F(6, 7), F(999, 1001)])
@pytest.mark.parametrize("alternative", [F(1, 50), F(2, 5), F(9, 10), F(1)])
def test_the_screen_keeps_every_bound_with_enough_power(alternative, beta):
    screen = Screen(Goal(F(1, 100), alternative, F(1, 20), beta), 40)
    assert screen.highest.tolist() == [
        max(r for r in range(-1, n) if above(r, n, alternative) >= 1 - beta) for n in range(41)
    ]
    kept = range(screen.highest[40] + 1)
    assert [screen.above[40, r + 1] for r in kept] == pytest.approx(
        [float(above(r, 40, F(1, 100))) for r in kept], rel=3e-11, abs=0
    )


@pytest.mark.parametrize("seed", range(18))
def test_a_single_stage_against_exhaustive_search(seed):
    null, alternative, alpha, beta = goal(seed)
    found, mirrored = (
        search.single(null, alternative, alpha, beta),
        search.single(1 - null, 1 - alternative, alpha, beta),
    )
    sizes = range(1, 2 * found.proven_from)
    works = [
        n
        for n in sizes
        if any(above(r, n, null) <= alpha and above(r, n, alternative) >= 1 - beta for r in range(n))
    ]
    assert (found.n, found.stable_n) == (works[0], max(set(sizes) - set(works), default=0) + 1)
    assert (mirrored.n, mirrored.stable_n, mirrored.design.alpha) == (
        found.n,
        found.stable_n,
        found.design.alpha,
    )
    assert found.stable.alpha <= alpha and found.stable.beta <= beta


def test_known_designs(run):
    found = run("search", "simon", *GOAL, "--json").json
    stages = {name: [found[name][key] for key in ("r1", "n1", "r", "n")] for name in ("optimal", "minimax")}
    assert stages == {"optimal": [3, 13, 12, 43], "minimax": [4, 18, 10, 33]}
    assert [design["n"] for design in found["admissible"]] == [33, 38, 43]
    uncapped = search.simon(0.3, 0.45, 0.05, 0.1)
    assert (str(uncapped.optimal), str(uncapped.minimax)) == ("13/40, 40/110", "27/77, 33/88")


def test_an_error_rate_exactly_on_its_limit_counts(run):
    found = run(
        "search", "single", "--null", 0.1, "--alternative", 0.9, "--alpha", 0.01, "--beta", 0.2, "--json"
    ).json
    assert (found["n"], found["reject_at_least"], found["alpha"]) == (2, 2, "0.01")


def test_a_result_can_be_pasted_into_a_study(run, write):
    designs = load_study(write("s.toml", run("search", "simon", *GOAL, "--toml").out)).designs
    assert designs["optimal"].power == rejects(3, 13, 12, 43, F(2, 5))


@pytest.mark.parametrize("kind", ["simon", "single"])
@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (("--alternative", "1/5"), "the same chance"),
        (("--alpha", 0), "no design is free of error"),
        (("--beta", 1), "strictly between"),
        (("--null", 1.2), "between 0 and 1"),
        (("--alternative", "0.2000001"), "limit"),
    ],
)
def test_an_impossible_or_endless_request_is_refused(run, kind, change, reason):
    result = run("search", kind, *GOAL, *change)
    assert result.code == 2 and reason in result.err
