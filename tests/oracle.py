"""An independent route for the tests: list every sequence, and multiply the chances trial by trial."""

from collections import namedtuple
from fractions import Fraction

Run = namedtuple("Run", "tosses n k decision")


def list_sequences(ending, cap):
    """`ending(n, k)` is a decision, or None to go on. At the cap, None becomes "stop"."""
    finished, going = [], [""]
    for n in range(1, cap + 1):
        grown, going = [tosses + toss for tosses in going for toss in "HT"], []
        for tosses in grown:
            k = tosses.count("H")
            decision = ending(n, k) or ("stop" if n == cap else None)
            if decision:
                finished.append(Run(tosses, n, k, decision))
            else:
                going.append(tosses)
    return finished


def chance(run, p):
    result = Fraction(1)
    for toss in run.tosses:
        result *= p if toss == "H" else 1 - p
    return result


def total(runs, p, value=lambda run: 1):
    return sum((value(run) * chance(run, p) for run in runs), Fraction(0))


def random_chance(rng):
    return Fraction(rng.randint(1, 19), 20)


def random_rule(rng, cap):
    """A table of decisions with no pattern at all, as a dict and as the settings of a design."""
    looks = sorted({cap, *rng.sample(range(1, cap + 1), rng.randint(0, cap))})
    table = {
        (n, k): rng.choice(["reject", "accept", None, None, None] if n < cap else ["reject", "accept"])
        for n in looks
        for k in range(n + 1)
    }

    def conditions(decision):
        return [
            " or ".join(f"k == {k}" for k in range(n + 1) if table[n, k] == decision) or "False"
            for n in looks
        ]

    return table, {"looks": looks, "reject": conditions("reject"), "accept": conditions("accept")}
