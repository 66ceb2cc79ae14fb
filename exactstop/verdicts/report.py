"""Audit files: judge every claim and theorem in them."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from exactstop import progress
from exactstop.errors import InputError
from exactstop.study.study import Study, load_study
from exactstop.verdicts.judge import Finding, judge
from exactstop.verdicts.results import Result, work_out
from exactstop.verdicts.theorems import Ruling, rule_on

PathLike = str | os.PathLike[str]


@dataclass(frozen=True)
class Report:
    claims: tuple[Finding, ...]
    theorems: tuple[Ruling, ...]
    results: tuple[Result, ...]
    studies: tuple[Study, ...]

    @property
    def ok(self) -> bool:
        return all(item.ok for group in (self.claims, self.theorems, self.results) for item in group)

    def __bool__(self) -> bool:
        return self.ok


def audit(*paths: PathLike, study: PathLike | None = None) -> Report:
    """Judge the claims and theorems of each file, in order."""
    if not paths:
        raise InputError("Give a file to audit.")
    return audit_studies([load_study(Path(path)) for path in paths])


def audit_studies(studies: Sequence[Study]) -> Report:
    claims = [claim for study in studies for claim in study.claims]
    statements = [statement for study in studies for statement in study.statements]
    requests = [request for study in studies for request in study.requests]
    if not (claims or statements or any(request.check for request in requests)):
        names = ", ".join(str(study.sources[0].path) for study in studies)
        raise InputError(f"{names}: there is nothing to check: no claims, tables or theorems were found.")
    findings = []
    with progress.task("Checking figures", len(claims)) as report:
        for claim in claims:
            findings.append(judge(claim))
            report(len(findings))
    return Report(
        tuple(findings), tuple(map(rule_on, statements)), tuple(map(work_out, requests)), tuple(studies)
    )
