"""The corridor of a binary rule: the reachable states that go on, where they form one run at each look."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np

from exactstop import progress
from exactstop.engine.boundary.algebra import Unsupported
from exactstop.engine.boundary.rules import traced_ending
from exactstop.engine.boundary.runs import Divider, Runs, chained, joined, whole_rows
from exactstop.engine.boundary.signs import Ints
from exactstop.engine.boundary.trace import Dead, trace
from exactstop.engine.outcomes import HIGH, LAST, LOW
from exactstop.errors import ExactstopError
from exactstop.model.rule import Bound, Ending, Referee, StoppingRule

_CHUNK = 8192
_MOST_SINGLE_STATES = 20_000

Label = Ending | Dead


@dataclass(frozen=True, eq=False)
class Corridor:
    """After t trials, a reachable state goes on just if it has the least successes and the least failures for t.

    Neither array ever falls, whatever the shape of the bounds: a count that was once ruled out stays
    unreachable. So each count of successes leaves below at one look, and each count of failures above at one.
    The states at `end`, the last look that is reached, are all kept.
    """

    least_successes: Ints
    least_failures: Ints
    endings: Mapping[tuple[Ending, int], Runs]
    """The reachable states with each ending, on each side."""

    @property
    def end(self) -> int:
        return len(self.least_successes) - 1

    def until(self, end: int) -> Corridor:
        """The same walk, cut short. It has no endings of its own."""
        successes, failures = (
            np.append(least[:end], least[end - 1]) for least in (self.least_successes, self.least_failures)
        )
        return Corridor(successes, failures, {})

    def cells(self, n: Ints, k: Ints) -> Ints:
        """The place of each outcome in a row of end + 1: k, or if it left above, end less its failures."""
        return np.where(k < self.least_successes[n], k, self.end - (n - k))


def derive(referee: Referee, horizon: int) -> Corridor:
    """Raises Unsupported if the rule's form does not give its boundary, or the states that go on are split."""
    looks = _array(referee.rule.looks_until(horizon))
    labelled = label_states(referee, looks)
    successes, failures = _least_counts(looks, labelled.get(Ending.OPEN, []))
    closed = successes + failures > np.arange(len(successes))
    end = int(closed.argmax() if closed.any() else looks[-1])
    found: dict[tuple[Ending, int], list[Runs]] = defaultdict(list)
    for label, runs in ((key, chunk) for key in list(labelled) for chunk in labelled.pop(key)):
        start, stop = np.searchsorted(runs.n, [end if label is Ending.OPEN else 0, end + 1])
        n, low, high = (column[start:stop] for column in runs)
        runs = Runs(n, np.maximum(low, successes[n - 1]), np.minimum(high, n - failures[n - 1])).filled()
        if not len(runs.n):
            continue
        if isinstance(label, Dead):
            referee.ending(int(runs.n[0]), (int(runs.low[0]),))
            raise Unsupported
        sides = np.where(runs.high < successes[runs.n], LOW, HIGH)
        sides[(runs.n == end) & (closed[end] or label is Ending.OPEN)] = LAST
        for side in (LOW, LAST, HIGH):
            if (chosen := sides == side).any():
                found[label, side].append(runs.where(chosen))
    endings = {key: chained(found.pop(key)) for key in list(found)}
    successes[end], failures[end] = successes[end - 1], failures[end - 1]
    return Corridor(successes[: end + 1], failures[: end + 1], endings)


def _least_counts(looks: Ints, going: list[Runs]) -> tuple[Ints, Ints]:
    """The least successes and failures after each trial. Where nothing goes on, they add up to too many."""
    if any((np.diff(runs.n) == 0).any() for runs in going):
        going = [_reachable(chained(going))]
    successes, failures = np.zeros((2, looks[-1] + 1), dtype=np.int64)
    successes[looks] = failures[looks] = looks[-1] + 1
    for n, low, high in going:
        successes[n], failures[n] = low, n - high
    return np.maximum.accumulate(successes, out=successes), np.maximum.accumulate(failures, out=failures)


def _array(looks: Sequence[int]) -> Ints:
    return np.arange(looks.start, looks.stop) if isinstance(looks, range) else np.array(looks, dtype=np.int64)


def label_states(referee: Referee, looks: Ints) -> dict[Label, list[Runs]]:
    """What the rule does at every state of these looks, reachable or not.

    The runs are in order, in chunks that share no look: whole arrays would need several times the memory.
    """
    rule, done, labeller = referee.rule, 0, _Labeller(referee)
    groups = _alike(rule, looks)
    parts: dict[Label, list[Runs]] = defaultdict(list)
    with progress.task("Deriving the boundary", len(looks)) as report:
        for alike in groups:
            divider = Divider(trace(rule.scope, partial(traced_ending, rule=rule, look=int(alike[0]))))
            for start in range(0, len(alike), _CHUNK):
                n, found = alike[start : start + _CHUNK], defaultdict(list)
                for label, runs in labeller.pieces(divider, n):
                    found[label].append(runs)
                for label, pieces in found.items():
                    parts[label].append(joined(pieces))
                report(done := done + len(n))
    in_order = all(earlier[-1] < later[0] for earlier, later in pairwise(groups))
    return {label: chunks if in_order else [joined(chunks)] for label, chunks in parts.items()}


class _Labeller:
    """States that a tree leaves unknown are taken one by one, up to a limit for the whole rule."""

    def __init__(self, referee: Referee) -> None:
        self.referee, self._budget = referee, _MOST_SINGLE_STATES

    def pieces(self, divider: Divider, n: Ints) -> Iterator[tuple[Label, Runs]]:
        rule = self.referee.rule
        try:
            pieces = list(divider.divide(whole_rows(n)))
        except ExactstopError:
            # A tie that cannot be decided may lie at a state that is never reached.
            raise Unsupported from None
        for runs, label in pieces:
            if label is Ending.OPEN and n[-1] == rule.cap:
                yield rule.unsettled(int(n[-1])), runs.where(runs.n == rule.cap)
                runs = runs.where(runs.n != rule.cap)
            if label is not Dead.UNKNOWN:
                yield Ending.VOID if label is Dead.IMPOSSIBLE else label, runs
                continue
            self._budget -= int(runs.lengths().sum())
            if self._budget < 0:
                raise Unsupported
            for trials, k in zip(*runs.states(), strict=True):
                single = Runs(np.array([trials]), np.array([k]), np.array([k]))
                yield _one_label(self.referee, int(trials), int(k)), single


def _one_label(referee: Referee, n: int, k: int) -> Label:
    try:
        return referee.ending(n, (k,))
    except ExactstopError:
        return Dead.UNDEFINED


def _alike(rule: StoppingRule, looks: Ints) -> list[Ints]:
    """The looks, in groups that one tree serves."""
    conditions = (*rule.reject, *rule.accept, *rule.stop)
    if not rule.listed:
        # A stop rule is not consulted at the cap.
        return (
            [part for part in (looks[looks != rule.cap], looks[looks == rule.cap]) if len(part)]
            if rule.stop
            else [looks]
        )
    groups = defaultdict(list)
    for n in looks.tolist():
        kinds = (c.at(n) is None if isinstance(c, Bound) else id(c.at(n)) for c in conditions)
        groups[n == rule.cap, *kinds].append(n)
    return [np.array(group) for group in groups.values()]


def _reachable(going: Runs) -> Runs:
    """Drop the runs that no path enters, as beyond the line of "stop at exactly six tails"."""
    kept: list[int] = []
    successes, failures, waiting = 0, 0, (0, 0)
    for index, (n, low, high) in enumerate(going.rows()):
        if not kept or n != going.n[kept[-1]]:
            successes, failures = waiting
        if high >= successes and n - low >= failures:
            if kept and n == going.n[kept[-1]]:
                raise Unsupported
            kept.append(index)
            waiting = max(successes, low), max(failures, n - high)
    return going.where(np.array(kept, dtype=np.int64))
