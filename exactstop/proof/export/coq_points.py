"""The evaluation of formulas at a point, as a series of small Coq lemmas."""

from fractions import Fraction

from exactstop.proof.export.gallina import INFIX, Printer
from exactstop.proof.kernel.points import Point, evaluate
from exactstop.proof.kernel.terms import SIGNS, Term, number, well_defined


class Evaluation:
    """`lines` define the point, with the outcomes numbered from 0, and then hold the lemmas asked for."""

    def __init__(self, printer: Printer, variables: tuple[Term, ...], point: Point) -> None:
        self.printer, self.point = printer, point
        self.lemmas: dict[tuple[Term, int], str] = {}
        outcomes = "; ".join(map(str, range(point.outcomes)))
        self.lines = ["Definition X := nat.", f"Definition space : list X := [{outcomes}]%nat."]
        for variable in variables:
            name, value = printer.names[variable.name], point.values.get(variable.name, Fraction(0))
            if variable.head == "at":
                row = "; ".join(map(self._numeral, value if isinstance(value, tuple) else ()))
                self.lines.append(f"Definition {name} (x : X) : R := nth x [{row}] 0.")
            elif isinstance(value, Fraction):
                self.lines.append(f"Definition {name} : R := {self._numeral(value)}.")

    def holds(self, formula: Term) -> str:
        """A proof of `Printer.everywhere(formula)`."""
        full = well_defined(formula)
        if not full.varies:
            return self._lemma(full, 0)
        cases = "".join(
            f"destruct H as [<- | H]; [exact {self._lemma(full, at)} |]; " for at in self._outcomes
        )
        return self._stated(self.printer.everywhere(formula), f"intros x H; {cases}destruct H")

    def fails(self, formula: Term) -> str:
        """A proof of the negation of `Printer.everywhere(formula)`."""
        full = well_defined(formula)
        # In this order, no part is evaluated before the conditions for it to be defined are known.
        parts = [formula] if full == formula else full.parts
        part, at = next((p, at) for p in parts for at in self._outcomes if not evaluate(p, self.point, at))
        instance = f"specialize (H {at}%nat ltac:(simpl; tauto)); " if full.varies else ""
        script = f"intros H; {instance}apply {self._lemma(part, at)}; tauto"
        return self._stated(f"~ {self.printer.everywhere(formula)}", script)

    @property
    def _outcomes(self) -> range:
        return range(self.point.outcomes)

    def _numeral(self, value: Fraction) -> str:
        return self.printer.text(number(value), "x")

    def _stated(self, statement: str, script: str) -> str:
        name = f"e{len(self.lines)}"
        self.lines.append(f"Lemma {name} : {statement}. Proof. {script}. Qed.")
        return name

    def _lemma(self, term: Term, at: int) -> str:
        """A proof that a term equals its value, or that a formula is true, or that it is false."""
        at = at if term.varies else 0
        if term.head == "number":
            return f"(eq_refl {self._numeral(term.value)})"
        if (term, at) not in self.lemmas:
            value, text = evaluate(term, self.point, at), self.printer.text(term, f"{at}%nat")
            truth = text if value else f"~ {text}"
            statement = truth if term.is_formula else f"{text} = {self._numeral(value)}"
            self.lemmas[term, at] = self._stated(statement, self._script(term, at, value))
        return self.lemmas[term, at]

    def _script(self, term: Term, at: int, value: Fraction) -> str:
        head, parts = term.head, term.parts
        if head in ("name", "at"):
            return "reflexivity"
        if head == "if":
            truth = bool(evaluate(parts[0], self.point, at))
            condition, branch = self._lemma(parts[0], at), self._lemma(parts[2 - truth], at)
            return f"exact (ite_{str(truth).lower()} {condition} {branch})"
        if head in SIGNS:
            relation = f"{'' if value else '~ '}a {INFIX.get(head, head)} b"
            sides = " ".join(self._lemma(part, at) for part in parts)
            return f"refine (transfer (fun a b => {relation}) {sides} _); evaluate"
        if term.is_formula:
            script = ""
            for part in parts:
                script += f"pose proof {self._lemma(part, at)}; "
                if (head, int(evaluate(part, self.point, at))) in (("and", 0), ("or", 1), ("implies", 0)):
                    break
            return script + "tauto"
        if head == "sum":
            proof = "(eq_refl 0)"
            for each in reversed(self._outcomes):
                proof = f"(f_equal2 Rplus {self._lemma(parts[0], each)} {proof})"
        else:
            parts = parts[:1] if head == "^" else parts
            holes = [Term("name", name=name) for name in "ab"[: len(parts)]]
            shape = Printer({"a": "a", "b": "b"}).text(Term(head, (*holes, *term.parts[len(parts) :])), "x")
            congruence = "f_equal (fun a : R" if len(parts) == 1 else "f_equal2 (fun a b : R"
            proof = f"({congruence} => {shape}) {' '.join(self._lemma(part, at) for part in parts)})"
        return f"refine (eq_trans {proof} _); evaluate"
