"""The one place where a status is decided: the kernel's check of what the search, or a file, hands in."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from exactstop.proof.kernel.points import Point, satisfies
from exactstop.proof.kernel.rules import (
    Cases,
    Identity,
    Proof,
    Split,
    Summed,
    branch_facts,
    check,
    facts_of,
    summand,
    summed_facts,
)
from exactstop.proof.kernel.terms import FALSE, Oversized, Rejected, Term, well_defined
from exactstop.proof.statement import Statement

MAX_WORK = 2_000_000
"""Products of monomials in the check of one theorem."""


@dataclass(frozen=True)
class Evidence:
    proofs: tuple[Proof | None, ...] = ()
    """For each goal of the statement in turn, as far as they were tried."""
    witness: Point | None = None
    counterexample: Point | None = None
    contradiction: Proof | None = None


def checked_status(statement: Statement, evidence: Evidence, deadline: float = math.inf) -> str:
    """Raises Rejected if any piece of the evidence is not what it is offered as."""
    givens, goals, spend = statement.hypotheses, statement.goals, _meter(deadline)
    if len(evidence.proofs) > len(goals):
        raise Rejected("there are more proofs than things to prove")
    for goal, proof in [*zip(goals, evidence.proofs, strict=False), (FALSE, evidence.contradiction)]:
        if proof is not None:
            # Checking with only the givens said to be used is what shows that the others are not needed.
            check([givens[index] for index in used_givens(givens, proof)], goal, proof, spend)
    for name, point in (("witness", evidence.witness), ("counterexample", evidence.counterexample)):
        if point is not None and not satisfies(point, givens):
            raise Rejected(f"the {name} does not satisfy the givens")
    if evidence.counterexample is not None:
        if satisfies(evidence.counterexample, goals):
            raise Rejected("the claim holds at the counterexample")
        return "refuted"
    if evidence.contradiction is not None:
        return "vacuous"
    is_complete = len(evidence.proofs) == len(goals) and None not in evidence.proofs
    return "proved" if is_complete and evidence.witness is not None else "unknown"


def _meter(deadline: float) -> Callable[[int], None]:
    spent = [0]

    def spend(work: int) -> None:
        spent[0] += work
        if spent[0] > MAX_WORK:
            raise Oversized(f"checking takes more than {MAX_WORK:,} steps, which is the limit")
        if time.monotonic() > deadline:
            raise Oversized("the time limit was reached")

    return spend


def proof_steps(proof: Proof) -> Iterator[Proof]:
    """Every step of `proof`, in reading order."""
    stack = [proof]
    while stack:
        yield (step := stack.pop())
        if isinstance(step, Split):
            stack += reversed(step.branches)
        elif not isinstance(step, Identity):
            stack += (step.fails, step.holds) if isinstance(step, Cases) else (step.then, step.each)


def cited_facts(proof: Proof) -> dict[Term, None]:
    cited: dict[Term, None] = {}
    for step in proof_steps(proof):
        if isinstance(step, Identity):
            cited.update((fact, None) for product in step.products for fact, _ in product.powers)
        elif isinstance(step, Split) and step.subject.is_formula:
            cited[step.subject] = None
    return cited


def needed_facts(proof: Proof) -> dict[Term, None]:
    """The cited facts that `proof` does not introduce itself."""
    needed: dict[Term, None] = {}
    pending = [(proof, frozenset[Term]())]
    while pending:
        step, own = pending.pop()
        match step:
            case Identity():
                needed.update((fact, None) for fact in cited_facts(step) if fact not in own)
            case Split(subject, branches):
                if subject.is_formula and subject not in own:
                    needed[subject] = None
                pending += [
                    (b, own.union(new)) for b, new in zip(branches, branch_facts(subject), strict=False)
                ]
            case Cases(condition, holds, fails):
                pending += [
                    (holds, own.union(facts_of(condition))),
                    (fails, own.union(facts_of(condition, False))),
                ]
            case Summed(comparison, each, then):
                shared = frozenset(fact for fact in own if not fact.varies)
                pending.append((each, shared.union(facts_of(summand(comparison), False))))
                pending.append((then, own.union(summed_facts(comparison))))
    return needed


def used_givens(givens: Sequence[Term], proof: Proof) -> list[int]:
    """The places of the givens that `proof` draws on. A fact that several supply counts for one."""
    supplies = [set(facts_of(well_defined(given))) for given in givens]
    suppliers = [[i for i, facts in enumerate(supplies) if fact in facts] for fact in needed_facts(proof)]
    used: set[int] = set()
    for places in sorted(filter(None, suppliers), key=len):
        if used.isdisjoint(places):
            used.add(min(places, key=lambda place: givens[place].size))
    return sorted(used)
