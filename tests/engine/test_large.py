"""Large designs: the reference values, the choice of route, refusals, progress and Ctrl-C."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path

import pytest

from exactstop import Design, Enclosure, TooLarge, audit, load_study, progress
from exactstop.testing import assert_printed

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"
WORKLOADS = BENCHMARKS / "workloads.toml"
REFERENCE = json.loads((BENCHMARKS / "reference.json").read_text())


@pytest.mark.parametrize("name", REFERENCE)
def test_every_reference_value(name):
    """At a million trials this takes 8 digits; benchmarks/run.py takes 30."""
    design = load_study(WORKLOADS).designs[name].enclosed
    for quantity, given in REFERENCE[name].items():
        value = getattr(design, quantity)
        if isinstance(given, str):
            # These are cut off at 30 digits, not rounded.
            assert 0 <= value - Fraction(given) < Fraction(given) / 10**29
        else:
            low, high = value.bounds(8 if name.endswith("_1000000") else 30)
            assert low <= Fraction(given[1]) and Fraction(given[0]) <= high


@contextmanager
def recorded_tasks():
    tasks = []

    @contextmanager
    def listener(label, total):
        tasks.append((label, total))
        yield lambda done: None

    with progress.listening(listener):
        yield tasks


def test_an_audit_derives_a_design_once_and_takes_no_more_than_it_needs(write):
    claims = {
        "d.alpha": "0.861",
        "d.beta": "6.09e-227",
        "1 - d.power": "6.09e-227",
        "d.p_reject(0.5, by=7)": "0.727",
        "d.quantile_n(0.5, 0.7)": "7",
    }
    text = (
        '[designs.d]\nnull = 0.5\nalternative = 0.6\nmax_n = 100000\nreject = "lr(null, alternative) < 1"\n'
    )
    text += "".join(
        f'[[claims]]\nvalue = "{value}"\nprinted = "{printed}"\n' for value, printed in claims.items()
    )
    with recorded_tasks() as tasks:
        assert audit(write("s.toml", text)).ok
    labels = [label for label, _ in tasks]
    assert labels.count("Deriving the boundary") == 1 and labels.count("Certifying digits") <= 3
    assert max(total for label, total in tasks if label == "Counting paths") < 1000


def test_a_tie_falls_back_to_the_fraction():
    half = Design(looks=[3001], reject="2*k > n").enclosed.p_reject(0.5)
    assert isinstance(half, Enclosure) and assert_printed(half, "1").tie and half == Fraction(1, 2)


def test_every_quantity_has_a_certified_value_around_its_fraction():
    design = Design(
        null=0.5, alternative=0.53, max_n=1500, reject="lr(alternative, null) >= 10", accept="2*k - n < -40"
    )
    last = [outcome for outcome in design.outcomes() if outcome.n == 1500][20]
    x = {"n": 1500, "k": last.counts[0]}
    for ask in (
        lambda d: d.expected_n(0.52),
        lambda d: d.p_early("1e-9") - 1 + d.p_reject("1e-9"),
        lambda d: d.expect("k/n*rejected", 0.5),
        lambda d: d.v1(**x),
        lambda d: d.v2(**x),
        lambda d: d.p_value(0.45, **x),
        lambda d: d.umvue(**x),
        lambda d: d.posterior_null(report="reject"),
    ):
        low, high = ask(design.enclosed).bounds(12)
        assert low <= ask(design) <= high


def test_what_would_not_fit_is_refused_with_what_to_ask_instead(run):
    result = run("eval", "w3_1000000.alpha", "--study", WORKLOADS, "--exact")
    assert result.code == 2 and "GB of memory" in result.err and "--digits" in result.err
    assert run("eval", "w3_1000000.alpha", "--study", WORKLOADS, "--digits", 9000).code == 2
    with pytest.raises(TooLarge, match="state by state"):
        Design(max_n=10**6, reject=lambda n, k: 2 * k > n + 500).p_reject(0.5)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress_and_ctrl_c_stops_cleanly():
    reader, terminal = os.openpty()
    command = [
        sys.executable,
        "-m",
        "exactstop",
        "eval",
        "w3_1000000.alpha",
        "--study",
        WORKLOADS,
        "--digits",
        "300",
    ]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as child:
        os.close(terminal)
        shown = b""
        while b"Certifying digits" not in shown:
            shown += os.read(reader, 4096)
        child.send_signal(signal.SIGINT)
        while b"Interrupted." not in shown:
            shown += os.read(reader, 4096)
        assert (child.wait(), child.stdout.read()) == (130, b"")
    os.close(reader)
    assert b"Traceback" not in shown and shown.rindex(b"\x1b[?25h") > shown.rindex(b"\x1b[?25l")


@pytest.mark.parametrize("digits", [3, 6, 15])
def test_a_tie_falls_back_to_the_fraction_whatever_digits_are_asked_for(digits):
    """By symmetry, an odd number of tosses has more heads than tails half the time."""
    design = Design(looks=[10_001], reject_at_least=5001).enclosed
    assert (2 * design.p_reject("1/2") - 1).bounds(digits) == (0, 0)
