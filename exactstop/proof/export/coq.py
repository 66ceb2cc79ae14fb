"""A settled theorem as a Coq file that stands alone and admits nothing."""

from importlib.resources import files

from exactstop.errors import InputError
from exactstop.proof.evidence import point_claim, point_equations
from exactstop.proof.export.coq_points import Evaluation
from exactstop.proof.export.coq_rules import Script
from exactstop.proof.export.gallina import Printer
from exactstop.proof.export.names import comment_text, identifiers
from exactstop.proof.kernel.points import Point, satisfies
from exactstop.proof.kernel.rules import Proof
from exactstop.proof.kernel.terms import FALSE, Term
from exactstop.proof.statement import Line, Statement
from exactstop.proof.theorem import Theorem
from exactstop.proof.wording import as_node, term_text

PRELUDE_COQ = (files(__package__) / "prelude.v").read_text(encoding="utf-8")
TREE_LEMMAS_COQ = (files(__package__) / "stopping_trees.v").read_text(encoding="utf-8")
"""That a capped rule's likelihoods add up to 1, and that tossing on after it stops keeps expectations."""


def coq(theorem: Theorem) -> str:
    """Proves the statement and that its givens can hold; or its negation; or that the givens cannot hold."""
    statement, evidence = theorem.statement, theorem.evidence
    if theorem.status == "unknown":
        raise InputError(f"{theorem.name or 'The theorem'} is not settled, so Coq has nothing to check.")
    printer = Printer(identifiers(statement.variables))
    if evidence.counterexample and evidence.at_counterexample:
        goal = statement.goals[len(evidence.proofs)]
        body = _proved_point(statement, printer, evidence.counterexample, goal, evidence.at_counterexample)
    elif evidence.counterexample:
        body = _refutation(statement, printer, evidence.counterexample)
    elif evidence.contradiction:
        body = _proof("givens_cannot_hold", statement, printer, [(FALSE, evidence.contradiction)])
    else:
        assert evidence.witness
        proofs = list(zip(statement.goals, filter(None, evidence.proofs), strict=True))
        body = _proof("claim_holds", statement, printer, proofs)
        if evidence.at_witness:
            body += _proved_point(statement, printer, evidence.witness, FALSE, evidence.at_witness, True)
        else:
            body += _witness(statement, printer, evidence.witness)
    title = comment_text(f"{theorem.name or 'Theorem'}, {theorem.status}: {statement}")
    return "\n".join([f"(* {title} *)", PRELUDE_COQ, *body, ""])


def _binders(statement: Statement, printer: Printer) -> list[tuple[str, str]]:
    space = [("X", "Set"), ("space", "list X")] if statement.has_outcomes else []
    return space + [(printer.names[v.name], "X -> R" if v.head == "at" else "R") for v in statement.variables]


def _premises(statement: Statement, printer: Printer) -> list[str]:
    return ["space <> []"] * statement.has_outcomes + list(map(printer.everywhere, statement.hypotheses))


def _quantified(quantifier: str, statement: Statement, printer: Printer) -> str:
    binders = " ".join(f"({name} : {kind})" for name, kind in _binders(statement, printer))
    return f"{quantifier} {binders},\n  " if binders else ""


def _whole(statement: Statement, printer: Printer, goals: list[Term]) -> str:
    conclusion = " /\\\n  ".join(map(printer.everywhere, goals))
    return _quantified("forall", statement, printer) + " ->\n  ".join(
        [*_premises(statement, printer), conclusion]
    )


def _proof(name: str, statement: Statement, printer: Printer, proofs: list[tuple[Term, Proof]]) -> list[str]:
    hypotheses = ["inhabited"] * statement.has_outcomes + [f"G{i + 1}" for i in range(len(statement.givens))]
    introduced = [name for name, _ in _binders(statement, printer)] + hypotheses
    lines = [f"Theorem {name} : {_whole(statement, printer, [goal for goal, _ in proofs])}.", "Proof."]
    lines += [f"intros {' '.join(introduced)}."] if introduced else []
    for place, (goal, proof) in enumerate(proofs, 1):
        script = Script(printer, statement.hypotheses).prove(goal, proof, statement.has_outcomes)
        lines += script if place == len(proofs) else ["split.", "{", *script, "}"]
    return [*lines, "Qed.", ""]


def _instance(statement: Statement, printer: Printer, evaluation: Evaluation) -> tuple[list[str], list[str]]:
    """The point's values for the binders, and the proofs of the premises there."""
    inhabited = ["(not_eq_sym (@nil_cons _ _ _))"] * statement.has_outcomes
    proofs = inhabited + [evaluation.holds(given) for given in statement.hypotheses]
    return [name for name, _ in _binders(statement, printer)], proofs


def _witness(statement: Statement, printer: Printer, point: Point) -> list[str]:
    evaluation = Evaluation(printer, statement.variables, point)
    values, proofs = _instance(statement, printer, evaluation)
    script = [f"exists {value}." for value in values] + [f"split; [exact {proof} |]." for proof in proofs]
    return [*evaluation.lines, _givens_can_hold(statement, printer), "Proof.", *script, "exact I.", "Qed."]


def _refutation(statement: Statement, printer: Printer, point: Point) -> list[str]:
    evaluation = Evaluation(printer, statement.variables, point)
    values, proofs = _instance(statement, printer, evaluation)
    failure = evaluation.fails(next(goal for goal in statement.goals if not satisfies(point, [goal])))
    script = f"intros H. generalize ({' '.join(['H', *values, *proofs])}) {failure}. clear. tauto."
    return [*evaluation.lines, _claim_fails(statement, printer), "Proof.", script, "Qed."]


def _proved_point(
    statement: Statement, printer: Printer, point: Point, goal: Term, proof: Proof, is_witness: bool = False
) -> list[str]:
    """A witness or a counterexample that rests on a proof from the equations of its point."""
    equations, claim = point_equations(statement, point), point_claim(statement, goal)
    lines = [Line(term_text(term), as_node(term), term) for term in (*equations, claim)]
    lemma = _proof("at_point", Statement(tuple(lines[:-1]), (lines[-1],)), printer, [(claim, proof)])
    values = [printer.text(equation.parts[1], "x") for equation in equations]
    known = f"generalize ({' '.join(['at_point', *values, *['eq_refl'] * len(values)])})."
    if is_witness:
        heading, script = _givens_can_hold(statement, printer), [f"exists {value}." for value in values]
    else:
        heading = _claim_fails(statement, printer)
        script = [f"intros H. generalize ({' '.join(['H', *values])}). clear."]
    return [*lemma, heading, "Proof.", *script, known, "tauto.", "Qed."]


def _givens_can_hold(statement: Statement, printer: Printer) -> str:
    premises = " /\\\n  ".join([*_premises(statement, printer), "True"])
    return f"Theorem givens_can_hold : {_quantified('exists', statement, printer)}{premises}."


def _claim_fails(statement: Statement, printer: Printer) -> str:
    return f"Theorem claim_fails : ~ ({_whole(statement, printer, list(statement.goals))})."
