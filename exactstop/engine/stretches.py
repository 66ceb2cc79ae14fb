"""The outcomes of a rule up to a horizon, by whichever route suits it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from exactstop.engine.listed import FEW_STATES, Listed
from exactstop.engine.outcomes import Outcome
from exactstop.engine.plain import count_paths
from exactstop.formula.tree import Node
from exactstop.model.hypotheses import BINARY, Counts, Hypothesis
from exactstop.model.rule import Ending, Referee
from exactstop.numbers.arithmetic import Scalar


class Stretch(Protocol):
    """The states that go on past the horizon are outcomes too, with the ending OPEN."""

    def outcomes(self, until: int | None = None) -> Sequence[Outcome]: ...

    def mean(self, node: Node, model: Hypothesis) -> Scalar: ...

    def pick(self, event: Node) -> tuple[int, Counts] | None: ...

    def find(self, n: int, counts: Counts) -> tuple[Ending, int] | None: ...

    def count(self, n: int, counts: Counts) -> int: ...


def stretch(referee: Referee, horizon: int) -> Stretch:
    looks = referee.rule.looks_until(horizon)
    if (
        referee.sampling == BINARY
        and not referee.rule.quit
        and len(looks) * (looks[0] + looks[-1]) > 2 * FEW_STATES
    ):
        from exactstop.engine.banded import Banded
        from exactstop.engine.boundary.algebra import Unsupported
        from exactstop.engine.boundary.corridor import derive

        try:
            return Banded(referee, derive(referee, horizon))
        except Unsupported:
            pass
    return Listed(referee, count_paths(referee, horizon))
