"""A stopping rule: when the data are looked at, and what ends the experiment there."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache

from exactstop.errors import Clash, ExactstopError, InputError
from exactstop.formula.evaluate import Program, Scope, State, prepare, truth
from exactstop.formula.tree import Node
from exactstop.model.hypotheses import BINARY, Counts, Sampling
from exactstop.model.likelihood import Impossible
from exactstop.model.vocabulary import at_state


class Ending(StrEnum):
    """What the rule does at a state."""

    OPEN = "open"
    """Sampling goes on."""
    REJECT = "reject"
    ACCEPT = "accept"
    STOP = "stop"
    """Sampling ends and the test decides. Without a test, the null is accepted."""
    UNDECIDED = "undecided"
    """As STOP, at a look with an accept rule that did not hold. Without a test, nothing is decided."""
    VOID = "void"
    """The rule has no value here, because neither hypothesis in its likelihood ratio allows the state."""


@dataclass(frozen=True)
class Bound:
    """k is at least, or at most, the bound for the look."""

    bounds: int | Mapping[int, int]
    at_least: bool

    def at(self, n: int) -> int | None:
        return self.bounds if isinstance(self.bounds, int) else self.bounds.get(n)


Predicate = Node | Callable[..., object]


@dataclass(frozen=True)
class When:
    """A formula, or a Python function of the counts, holds. A mapping gives one for each look."""

    predicates: Predicate | Mapping[int, Predicate]

    def at(self, n: int) -> Predicate | None:
        return self.predicates.get(n) if isinstance(self.predicates, Mapping) else self.predicates

    def distinct(self) -> list[Predicate]:
        every = self.predicates.values() if isinstance(self.predicates, Mapping) else [self.predicates]
        return list(dict.fromkeys(every))


Condition = Bound | When


@dataclass(frozen=True, eq=False)
class StoppingRule:
    looks: Sequence[int]
    """With no cap this runs to the limit on trials."""
    capped: bool
    reject: tuple[Condition, ...]
    accept: tuple[Condition, ...]
    stop: tuple[Condition, ...]
    quit: Fraction
    scope: Scope
    name: str = ""

    @property
    def cap(self) -> int | None:
        return self.looks[-1] if self.capped else None

    @property
    def listed(self) -> list[Mapping[int, object]]:
        """The entries of each condition that is given look by look."""
        conditions = (*self.reject, *self.accept, *self.stop)
        entries = (c.bounds if isinstance(c, Bound) else c.predicates for c in conditions)
        return [by_look for by_look in entries if isinstance(by_look, Mapping)]

    def looks_until(self, horizon: int) -> Sequence[int]:
        return self.looks[: bisect_right(self.looks, horizon)]

    def is_look(self, n: int) -> bool:
        return self.looks[bisect_right(self.looks, n) - 1] == n

    def unsettled(self, n: int) -> Ending:
        """How the experiment ends at look `n` if it stops there with no decision."""
        return Ending.UNDECIDED if any(rule.at(n) is not None for rule in self.accept) else Ending.STOP

    def error(self, message: str, kind: type[InputError] = InputError) -> InputError:
        return kind(f"In design {self.name!r}, {message}" if self.name else message[0].upper() + message[1:])


class Referee:
    """Applies a stopping rule to one state at a time."""

    def __init__(self, rule: StoppingRule, sampling: Sampling) -> None:
        self.rule, self.sampling = rule, sampling
        self._program = cache(self._prepare)
        self._by_identity: dict[int, Program] = {}
        for condition in (*rule.reject, *rule.accept, *rule.stop):
            if isinstance(condition, When):
                for predicate in condition.distinct():
                    self._program(predicate)
            elif sampling != BINARY:
                raise rule.error(
                    f"bounds on k need binary trials. Write conditions on {', '.join(sampling.names)}."
                )

    def _prepare(self, predicate: Predicate) -> Program:
        if not isinstance(predicate, Node):
            return _python_rule(predicate, self.sampling)
        variables = ("n", *self.sampling.names)
        program = prepare(at_state(predicate, self.sampling), self.rule.scope, variables)
        return lambda state: truth(program(state), predicate)

    def holds(self, conditions: Sequence[Condition], state: State) -> bool:
        for condition in conditions:
            match condition.at(state["n"]):
                case None:
                    continue
                case int(bound):
                    assert isinstance(condition, Bound)
                    met = state["k"] >= bound if condition.at_least else state["k"] <= bound
                case predicate:
                    # Hashing a tree at every state would cost more than evaluating it.
                    if id(predicate) not in self._by_identity:
                        self._by_identity[id(predicate)] = self._program(predicate)
                    met = self._by_identity[id(predicate)](state)
            if met:
                return True
        return False

    def ending(self, n: int, counts: Counts) -> Ending:
        """What happens at the look `n`."""
        rule, state = self.rule, self.sampling.state(n, counts)
        try:
            rejects, accepts = self.holds(rule.reject, state), self.holds(rule.accept, state)
            stops = not (rejects or accepts) and (n == rule.cap or self.holds(rule.stop, state))
        except Impossible:
            return Ending.VOID
        except ExactstopError as error:
            error.args = rule.error(f"the rule fails at {self.sampling.describe(n, counts)}: {error}").args
            raise
        if rejects and accepts:
            raise rule.error(
                f"the rule both rejects and accepts at {self.sampling.describe(n, counts)}.", Clash
            )
        if rejects or accepts:
            return Ending.REJECT if rejects else Ending.ACCEPT
        return rule.unsettled(n) if stops else Ending.OPEN


def _python_rule(function: Callable[..., object], sampling: Sampling) -> Program:
    def run(state: State) -> bool:
        result = function(state["n"], state["k"]) if sampling == BINARY else function(**state)
        if str(result) not in ("True", "False") or isinstance(result, str):
            raise InputError(f"A rule must return True or False, but returned {result!r}.")
        return bool(result)

    return run
