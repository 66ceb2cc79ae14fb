"""A stopping rule at one kind of look, traced for all states at once. It mirrors `Referee.ending`."""

from collections.abc import Sequence
from fractions import Fraction

from exactstop.engine.boundary.algebra import K, Kind, Symbol, Unsupported, constant
from exactstop.engine.boundary.trace import Tracer
from exactstop.errors import Undefined
from exactstop.formula.tree import Node
from exactstop.model.hypotheses import BINARY
from exactstop.model.rule import Bound, Condition, Ending, StoppingRule
from exactstop.model.vocabulary import at_state


def traced_ending(tracer: Tracer, rule: StoppingRule, look: int) -> Ending:
    """The ending at `look`, and at every other look that has the same formulas and the same kinds of bound."""
    rejects, accepts = _holds(tracer, rule.reject, look), _holds(tracer, rule.accept, look)
    if rejects and accepts:
        raise Undefined("The rule both rejects and accepts.")
    if rejects or accepts:
        return Ending.REJECT if rejects else Ending.ACCEPT
    return rule.unsettled(look) if look == rule.cap or _holds(tracer, rule.stop, look) else Ending.OPEN


def _holds(tracer: Tracer, conditions: Sequence[Condition], look: int) -> bool:
    for condition in conditions:
        if (predicate := condition.at(look)) is None:
            continue
        if isinstance(condition, Bound):
            met = _meets(tracer, condition)
        elif isinstance(predicate, Node):
            met = tracer.truth(at_state(predicate, BINARY))
        else:
            raise Unsupported
        if met:
            return True
    return False


def _meets(tracer: Tracer, bound: Bound) -> bool:
    if isinstance(bound.bounds, int):
        edge = constant(bound.bounds)
    else:
        edge = tracer.algebra.symbol(id(bound), Symbol(Kind.OF_N, lambda n, k: bound.at(n)))
    # The half keeps the difference off zero, where floats could not settle its sign.
    side = 1 if bound.at_least else -1
    return tracer.algebra.sign(side * (K - edge) + constant(Fraction(1, 2))) > 0
