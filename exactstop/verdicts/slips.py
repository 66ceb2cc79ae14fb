"""Near misses of a design or a formula: each bound moved by one, or each > read as >=."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import Any

from exactstop.design import Design
from exactstop.errors import InputError
from exactstop.formula import tree
from exactstop.formula.build import node
from exactstop.formula.evaluate import Scope
from exactstop.formula.text import formula_text
from exactstop.formula.tree import Node
from exactstop.model.rule import Bound, When

_OTHER_STRICTNESS: dict[str, tree.Relation] = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_LARGEST_DESIGN = 2000
_MOST_SINGLE_LOOKS = 8


def slips(formula: Node, scope: Scope) -> Iterator[tuple[str, Node, Scope]]:
    """What was changed, with the formula and the scope that result."""
    for part in dict.fromkeys(tree.walk(formula)):
        match part:
            case tree.Call(tree.Name("binom_at_least" | "binom_at_most" as name), (k, *rest)):
                strict = tree.Binary("+" if name.endswith("least") else "-", k, node(1))
                changed = tree.replaced(formula, part, replace(part, arguments=(strict, *rest)))
                yield f"{'> for >=' if name.endswith('least') else '< for <='} in {name}", changed, scope
    for owner in sorted(tree.names(formula)):
        if isinstance(design := scope.values.get(owner), Design):
            for change, variant in _variants(design):
                yield f"{change} in {owner}", formula, scope.given(**{owner: variant})


@lru_cache(maxsize=16)
def _variants(design: Design) -> list[tuple[str, Design]]:
    found: dict[str, Design] = {}
    if (design.experiment.rule.cap or 0) <= _LARGEST_DESIGN:
        for label, settings in (*_restated(design), *_moved(design)):
            with suppress(InputError):
                found.setdefault(label, design.replace(**settings).enclosed)
    return list(found.items())


def _restated(design: Design) -> Iterator[tuple[str, dict[str, Any]]]:
    rule = design.experiment.rule
    for key in ("reject", "accept", "stop"):
        for condition in (c for c in getattr(rule, key) if isinstance(c, When)):
            predicates = condition.distinct()
            if not all(isinstance(predicate, Node) for predicate in predicates):
                continue
            parts = (part for p in predicates if isinstance(p, Node) for part in tree.walk(p))
            comparisons = [
                p
                for p in dict.fromkeys(parts)
                if isinstance(p, tree.Compare) and p.relation in _OTHER_STRICTNESS
            ]
            changes = {old: replace(old, relation=_OTHER_STRICTNESS[old.relation]) for old in comparisons}
            if len(changes) > 1:
                yield (
                    f"every < or > exchanged with <= or >= under {key}",
                    {key: _changed(condition, rule.looks, changes)},
                )
            for old in comparisons[:_MOST_SINGLE_LOOKS]:
                yield formula_text(changes[old]), {key: _changed(condition, rule.looks, {old: changes[old]})}


def _changed(condition: When, looks: Any, changes: Mapping[tree.Compare, tree.Compare]) -> Any:
    def change(predicate: Any) -> Any:
        for old, new in changes.items():
            predicate = predicate and tree.replaced(predicate, old, new)
        return predicate

    by_look = isinstance(condition.predicates, Mapping)
    return [change(condition.at(n)) for n in looks] if by_look else change(condition.predicates)


def _moved(design: Design) -> Iterator[tuple[str, dict[str, Any]]]:
    rule = design.experiment.rule
    tables = {
        f"{key}_at_{'least' if bound.at_least else 'most'}": bound
        for key in ("reject", "accept")
        for bound in getattr(rule, key)
        if isinstance(bound, Bound)
    }
    singles = [[n] for n in rule.looks] if 1 < len(rule.looks) <= _MOST_SINGLE_LOOKS else []
    steps = sorted(product((0, 1, -1), repeat=len(tables)), key=lambda moves: sum(map(abs, moves)))[1:]
    for looks, moves in product([*singles, rule.looks], steps):
        settings = {
            key: _shifted(bound, rule.looks, looks, move)
            for (key, bound), move in zip(tables.items(), moves, strict=True)
            if move
        }
        if len(rule.looks) <= _MOST_SINGLE_LOOKS:
            yield ", ".join(f"{key} = {value}".replace("'", '"') for key, value in settings.items()), settings
        else:
            yield (
                ", ".join(f"{key} moved by {m:+}" for key, m in zip(tables, moves, strict=True) if m),
                settings,
            )


def _shifted(bound: Bound, every: Any, chosen: Any, move: int) -> Any:
    if isinstance(bound.bounds, int):
        return bound.bounds + move
    moved = ((n, b + move * (n in chosen)) if (b := bound.at(n)) is not None else (n, -1) for n in every)
    return [b if 0 <= b <= n else "-" for n, b in moved]
