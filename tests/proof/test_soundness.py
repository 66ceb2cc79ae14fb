"""On random statements the prover never contradicts z3, and every point that it reports is what it says."""

import random
from collections import Counter

import pytest
import z3
from proof.support import assert_is_counterexample, holds, solver, true_at

from exactstop.proof import prove

RELATIONS = ["<", "<=", "<=", "==", "!=", ">=", ">=", ">"]


def random_term(chance, leaves, depth):
    if depth == 0 or chance.random() < 0.15:
        return chance.choice([*leaves, *leaves, "1", "2", "0"])
    a, b = (random_term(chance, leaves, depth - 1) for _ in "ab")
    shapes = [f"({a} + {b})", f"({a} - {b})", f"({a}*{b})", f"({a}/{b})", f"({a}**2)", f"abs({a})"]
    shapes += [f"max({a}, {b})", f"min({a}, {b})", f"({a} if {random_formula(chance, leaves, 0)} else {b})"]
    return chance.choices(shapes, [4, 4, 5, 2, 2, 1, 1, 1, 1])[0]


def random_formula(chance, leaves, depth):
    if depth < 2 or chance.random() < 0.6:
        a, b = (random_term(chance, leaves, depth) for _ in "ab")
        return f"{a} {chance.choice(RELATIONS)} {b}"
    p, q = (random_formula(chance, leaves, depth - 1) for _ in "pq")
    return chance.choice(
        [f"({p} and {q})", f"({p} or {q})", f"implies({p}, {q})", f"iff({p}, {q})", f"not {p}"]
    )


def random_statement(chance, with_sums):
    leaves = ["a", "b", "c"]
    if with_sums:
        bodies = ["P(x)", "Q(x)", "P(x)*Q(x)", "P(x)**2", "a*P(x)", "max(P(x), Q(x))", "P(x) - Q(x)", "1"]
        leaves = ["a", "P(x)", *(f"sum({body})" for body in chance.sample(bodies, 3))]
    signs = [f"{leaf} {chance.choice(['>', '>='])} 0" for leaf in ["a", "P(x)", "Q(x)"] if with_sums]
    signs += [f"{leaf} > 0" for leaf in leaves if not with_sums]
    given = chance.sample(signs, chance.randint(1 + with_sums, 3))
    given += [random_formula(chance, leaves, 1) for _ in range(chance.randint(0, 2))]
    if with_sums and chance.random() < 0.7:
        return (
            f"{leaves[2]} {chance.choice(['>=', '>=', '>'])} {chance.choice(['0'] * 5 + leaves[1:])}",
            given,
        )
    return random_formula(chance, leaves, 1 if with_sums else 2), given


def satisfiable(*formulas):
    check = solver()
    check.add(*formulas)
    return check.check() == z3.sat


def checked_status(claim, given, sizes):
    # A slow machine only turns a few more statements into unknown, which the counts below allow for.
    theorem = prove(claim, given, seconds=1)
    assert "kernel" not in theorem.obstacle, (claim, given)
    assert theorem.explain() and theorem.derivation()
    if theorem.status == "refuted":
        assert_is_counterexample(theorem, claim, given)
    if theorem.status == "proved":
        assert all(true_at(text, theorem.witness, theorem.evidence.witness.outcomes) for text in given)
    for size in sizes:
        needed = [holds(text, size) for text in given if text not in theorem.unused or given.count(text) > 1]
        if theorem.status == "vacuous":
            assert not satisfiable(*needed), (claim, given)
        elif theorem.status == "proved" or theorem.missing:
            added = [holds(text, size) for text in theorem.missing]
            assert not satisfiable(*needed, *added, z3.Not(holds(claim, size))), (claim, given)
    return theorem.status


@pytest.mark.parametrize(("with_sums", "count", "sizes"), [(False, 150, [1]), (True, 40, [1, 2, 3])])
def test_the_prover_agrees_with_z3(with_sums, count, sizes):
    chance = random.Random(2010)
    statuses = Counter(checked_status(*random_statement(chance, with_sums), sizes) for _ in range(count))
    assert min(statuses["proved"], statuses["refuted"]) >= count // 10, statuses
    assert statuses["unknown"] <= count // 5, statuses


def test_polynomials_in_one_variable_are_always_settled_when_their_roots_are_rational():
    chance = random.Random(15)
    for _ in range(25):
        roots = [f"(p - {chance.randint(-2, 15)}/13)**{chance.choice([1, 2, 2, 2])}" for _ in range(4)]
        claim = f"{'*'.join(roots)}*(p**4 - p + {chance.randint(1, 3)}) {chance.choice(['>', '>=', '>='])} 0"
        theorem = prove(claim, "0 <= p <= 1", seconds=120)
        is_false = satisfiable(holds("0 <= p <= 1"), z3.Not(holds(claim)))
        assert theorem.status == ("refuted" if is_false else "proved"), claim
