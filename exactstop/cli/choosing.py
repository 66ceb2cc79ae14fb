"""The commands that choose a design, or prove its level: compare, search and level."""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from exactstop.cli.common import Commands, Options, answer, command, show_table, table_options, terminal_width
from exactstop.design import Design
from exactstop.design.utility import STAKES
from exactstop.errors import InputError, located
from exactstop.numbers.exact import fraction_text
from exactstop.study.study import load_study
from exactstop.verdicts import values

if TYPE_CHECKING:
    from exactstop.render.table import Table


def register(commands: Commands) -> None:
    added = command(commands, "compare", run_compare, json=True)
    added.add_argument("study", type=Path)
    added.add_argument("designs", nargs="*", metavar="DESIGN", help="default: all that decide")
    _options(added, "null", "alternative", *STAKES, "cost")
    table_options(added)

    searches = commands.add_parser("search", help="Find the best design of a kind.").add_subparsers(
        metavar="KIND", required=True
    )

    def search(name: str, run: Callable[[Options], bool], *required: str) -> argparse.ArgumentParser:
        added = command(searches, name, run, json=True)
        added.add_argument("--toml", action="store_true", help="print the result as a study to paste")
        _options(added, *required, required=True)
        return added

    search("single", run_single, "null", "alternative", "alpha", "beta")
    search("simon", run_simon, "null", "alternative", "alpha", "beta")
    _options(search("bayes", run_bayes, "null", "alternative", "max_n"), *STAKES, "cost")
    added = search("threshold", run_threshold, "alpha")
    rule = added.add_mutually_exclusive_group(required=True)
    rule.add_argument("--family", help="lr, posterior or p-value")
    rule.add_argument(
        "--design", nargs=2, metavar=("STUDY", "DESIGN"), help="calibrate this design's reject rule"
    )
    added.add_argument("--looks", nargs="+", metavar="N")
    added.add_argument(
        "--prior", nargs=2, metavar=("A", "B"), help="the Beta prior of the posterior family (1 1)"
    )
    _options(added, "null", "alternative", "min_n", "max_n")

    added = command(commands, "level", run_level, json=True)
    added.add_argument("study", type=Path)
    added.add_argument("design")
    _options(added, "alpha", required=True)
    added.add_argument(
        "--between", nargs=2, metavar=("LOW", "HIGH"), required=True, help="the range of chances"
    )


def _options(parser: argparse.ArgumentParser, *names: str, required: bool = False) -> None:
    for name in names:
        parser.add_argument(
            f"--{name.replace('_', '-')}", required=required, metavar="N" if name.endswith("_n") else "X"
        )


def _given(options: Options, *names: str) -> dict[str, Any]:
    def typed(given: Any) -> Any:
        if isinstance(given, list):
            return list(map(typed, given))
        return int(given) if re.fullmatch("[0-9]{1,18}", given) else given

    return {name: typed(getattr(options, name)) for name in names if getattr(options, name) is not None}


def _report(
    options: Options, designs: Mapping[str, Design], data: Callable[[], object], table: Callable[[], Table]
) -> bool:
    if options.toml and options.json:
        raise InputError("Give --toml or --json, not both.")
    if options.toml:
        sys.stdout.write("\n".join(design.as_study(name) for name, design in designs.items()))
    else:
        answer(
            options,
            data() if options.json else None,
            () if options.json else table().terminal(terminal_width()).splitlines(),
        )
    return True


def run_compare(options: Options) -> bool:
    """Put designs side by side, and mark those that are dominated."""
    from exactstop import search
    from exactstop.render import choices

    study = load_study(options.study)
    deciding = [
        name for name, design in study.designs.items() if design.experiment.rule.reject or design.test
    ]
    designs = {name: study.design(name) for name in options.designs or deciding}
    with located(options.study):
        given = _given(options, "null", "alternative", *STAKES, "cost")
        standings = search.compare(
            designs, **{name: study.reader.scope.value(text) for name, text in given.items()}
        )
        if options.json:
            rows = [
                {"name": s.name, **choices.decimals(choices.scores(s)), "dominated_by": s.dominated_by}
                for s in standings
            ]
            answer(options, {"designs": rows}, ())
            return True
        open_ended = [
            name for name, design in designs.items() if design.experiment.rule.accept and not design.test
        ]
        open_ended = [
            name
            for name in open_ended
            if designs[name].experiment.hypotheses and designs[name].decisions.can_end_undecided()
        ]
        notes = [f"An undecided ending of {name} counts as accepting." for name in open_ended]
        table = choices.comparison_table(standings, options.digits, notes)
    show_table(table, options, study.sources)
    return True


def run_single(options: Options) -> bool:
    """The smallest single stage that meets both limits, and the size from which all larger ones do."""
    from exactstop import search
    from exactstop.render import choices

    found = search.single(**_given(options, "null", "alternative", "alpha", "beta"))
    key = next(key for key in found.design.settings if key.startswith("reject"))
    designs = {"first": found.design, "stable": found.stable}
    labels = {name: {"n": d.settings["looks"][0], key: d.settings[key][0]} for name, d in designs.items()}
    stable = {
        "stable_n": found.stable_n,
        f"stable_{key}": labels["stable"][key],
        "proven_from": found.proven_from,
    }
    proof = (
        f"Every size from {found.stable_n} on works: those up to {found.proven_from} were tried, "
        "and Chernoff's bound covers the rest."
    )
    return _report(
        options,
        designs,
        lambda: {**labels["first"], **stable, **choices.decimals(choices.rates(found.design))},
        lambda: choices.rates_table(
            [({"": name, **labels[name]}, d) for name, d in designs.items()], [proof]
        ),
    )


def run_simon(options: Options) -> bool:
    """Simon's optimal, minimax and admissible two-stage designs, with no cap."""
    from exactstop import search
    from exactstop.render import choices

    found = search.simon(**_given(options, "null", "alternative", "alpha", "beta"))
    between = {f"admissible_{stages.n}": stages for stages in found.admissible[1:-1]}
    every = {"minimax": found.minimax, **between, "optimal": found.optimal}

    def entry(stages: search.TwoStage) -> dict[str, object]:
        numbers = {key: getattr(stages, key) for key in ("r1", "n1", "r", "n")}
        return {**numbers, **choices.decimals(choices.rates(stages.design))}

    proof = (
        f"There is no cap: from n = {found.proven_from} on, no first stage with enough power can do better."
    )
    rows = [
        ({"": name.partition("_")[0], "r1/n1, r/n": str(stages)}, stages.design)
        for name, stages in every.items()
    ]
    return _report(
        options,
        {name: stages.design for name, stages in every.items()},
        lambda: {
            "optimal": entry(found.optimal),
            "minimax": entry(found.minimax),
            "admissible": list(map(entry, found.admissible)),
            "proven_from": found.proven_from,
        },
        lambda: choices.rates_table(rows, [proof]),
    )


def run_bayes(options: Options) -> bool:
    """The stopping rule with the greatest expected utility."""
    from dataclasses import replace

    from exactstop import search
    from exactstop.render import choices, tables

    plan = search.bayes(**_given(options, "null", "alternative", "max_n", *STAKES, "cost"))
    design, worth = plan.design, plan.expected_utility
    at_once = design.decision(n=0, k=0) if design.experiment.rule.cap == 0 else None
    notes = [f"Expected utility: {values.described(worth, 15)}."]

    def table() -> Table:
        if at_once:
            return choices.rates_table(
                [({"n": 0, "decision": at_once}, design)], ["Decide without any trial.", *notes]
            )
        summary = ", ".join(
            f"{name} {value}" for name, value in choices.decimals(choices.rates(design), 4).items()
        )
        return replace(tables.boundary_table(design), notes=[summary, *notes])

    def data() -> dict[str, object]:
        numbers = {"expected_utility": fraction_text(worth), "decimal": values.decimal(worth)}
        rule = {
            "max_n": design.experiment.rule.cap,
            "decision": at_once,
            "design": choices.settings_json(design),
        }
        return {**numbers, **rule, **choices.decimals(choices.rates(design))}

    return _report(options, {"best": design}, data, table)


def run_threshold(options: Options) -> bool:
    """The loosest threshold that keeps the actual alpha within a limit."""
    from exactstop import search
    from exactstop.render import choices

    settings = _given(options, "null", "alternative", "looks", "min_n", "max_n")
    if options.prior and options.family != "posterior":
        raise InputError("--prior goes with --family posterior.")
    if options.design:
        start = load_study(options.design[0]).design(options.design[1]).replace(**settings)
    elif "null" not in settings:
        raise InputError("A family needs --null, and --max-n or --looks.")
    else:
        start = search.family(
            options.family, **dict(zip("ab", options.prior or (), strict=False)), **settings
        )
    found = search.calibrate(start, options.alpha)
    rule, span = choices.settings_json(found.design)["reject"], found.range
    looser = None if found.next_looser is None else found.next_looser.enclosed.alpha
    notes = [f"Any threshold in {span} gives this rule; {span.shortest} is the shortest."]
    notes += [] if looser is None else [f"The next looser rule has alpha {values.decimal(looser, '...')}."]

    def data() -> dict[str, object]:
        ends = {
            "range": span.text(None),
            "lower": values.decimal(span.lower),
            "upper": values.decimal(span.upper),
        }
        rest = {"next_alpha": None if looser is None else values.decimal(looser)}
        return {
            "threshold": span.shortest,
            "reject": rule,
            **ends,
            **choices.decimals(choices.rates(found.design)),
            **rest,
        }

    return _report(
        options,
        {"calibrated": found.design},
        data,
        lambda: choices.rates_table([({"reject": rule}, found.design)], notes),
    )


def run_level(options: Options) -> bool:
    """Prove that Pr(reject) is within a limit at every chance in a range, or find a chance where it is not."""
    design = load_study(options.study).design(options.design)
    low, high = options.between
    with located(options.study):
        chance = design.level_fails_at(options.alpha, low, high)
        peak = design.max_p_reject(low, high)
    claim = f"Pr(reject) <= {options.alpha} for every chance from {low} to {high}"
    lines = [
        f"{'proved' if chance is None else 'refuted'}  {claim}",
        f"       the maximum is {values.described(peak)}",
    ]
    if chance is not None:
        lines.insert(
            1,
            f"       at {fraction_text(chance)} it is {values.described(design.rejection_curve.at(chance))}",
        )
    data = {
        "status": "proved" if chance is None else "refuted",
        "counterexample": None if chance is None else fraction_text(chance),
        "maximum": values.decimal(peak),
    }
    answer(options, data, lines)
    return chance is None
