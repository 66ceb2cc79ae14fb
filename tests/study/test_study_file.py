from fractions import Fraction

import pytest

from exactstop import audit, load_study
from exactstop.testing import assert_audit, assert_exact, assert_proved, assert_refuted

DESIGN = '[designs.d]\nnull = 0.5\nlooks = [7]\nreject = "k >= 6"\n'


def claim(value="d.alpha", printed='"0.0625"', more=""):
    return f'[[claims]]\nvalue = "{value}"\nprinted = {printed}\n{more}\n'


def test_unquoted_numbers_keep_their_digits(write):
    report = audit(write("s.toml", claim("7/128", "0.050") + claim("7/128", "0.05") + claim("7", "7")))
    assert [(f.claim.figure.text, f.verdict) for f in report.claims] == [
        ("0.050", "wrong"),
        ("0.05", "right"),
        ("7", "right"),
    ]


def test_named_formulas_serve_rules_and_claims(write):
    text = '[let]\nhalf = 0.5\nlead = "k - half*n"\nsize = "d.alpha"\n'
    text += '[designs.d]\nnull = "half"\nmax_n = 3\nreject = "lead > 0"\n'
    assert load_study(write("s.toml", text)).evaluate("size + d.expect('lead', half)") == Fraction(5, 8)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_claims_come_in_file_order_with_their_lines(write, run, newline):
    text = (
        '\ufefftitle = """\n[[claims]] in a text"""\n'
        + claim("1", '"1"')
        + '[[tables]]  # a "comment\ninputs = ["a"]\nvalues = ["a", "-", "2*a"]\n'
        + "rows = [\n  [2, '2', 'x]', 4],\n  [3, '-', '', { printed = 6 }],\n]\n"
        + claim("5", "5")
    )
    found = run("audit", write("s.toml", text.replace("\n", newline)), "--json").json["claims"]
    assert [(c["printed"], c["line"]) for c in found] == [
        ("1", 5),
        ("2", 11),
        ("4", 11),
        ("6", 12),
        ("5", 16),
    ]


@pytest.mark.parametrize(
    ("printed", "erratum", "verdict", "code"),
    [("0.060", "0.063", "wrong", 0), ("0.060", "0.061", "wrong", 1), ("0.063", "0.063", "right", 1)],
)
def test_only_a_right_and_needed_erratum_excuses_a_figure(write, run, printed, erratum, verdict, code):
    result = run(
        "audit", write("s.toml", DESIGN + claim(printed=printed, more=f"erratum = {erratum}")), "--json"
    )
    assert (result.json["claims"][0]["verdict"], result.code, result.json["ok"]) == (verdict, code, code == 0)


def test_a_figure_that_cannot_be_decided_says_so(write, run):
    result = run("audit", write("s.toml", claim("sqrt(3 + 2*sqrt(2)) - sqrt(2)", '"<= 1"')), "--json")
    assert (result.code, result.json["claims"][0]["verdict"]) == (1, "undecided")


def test_a_threshold_is_right_anywhere_in_its_range(write):
    design = DESIGN + "alternative = 0.6\n"
    report = audit(write("s.toml", design + claim("d.threshold", "2") + claim("d.threshold", "1")))
    assert [(f.verdict, f.correct) for f in report.claims] == [("right", "2"), ("wrong", "2")]


@pytest.mark.parametrize(
    ("statement", "status", "code"),
    [
        ('claim = "x*x >= 0"', "proved", 0),
        ('claim = "x/x == 1"', "refuted", 1),
        ('claim = "x/x == 1"\nexpect = "refuted"', "refuted", 0),
        ('claim = "x == x"\nexpect = "refuted"', "proved", 1),
        ('claim = "x > 5"\ngiven = ["x > 1", "x < 0"]', "vacuous", 1),
    ],
)
def test_a_theorem_passes_only_as_expected(write, run, statement, status, code):
    result = run("audit", write("s.toml", f'[[theorems]]\nname = "t"\n{statement}\n'), "--json")
    assert (result.json["theorems"][0]["status"], result.code) == (status, code)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("titel = 'x'", "s.toml:1:10: 'titel' is not a key of the study. Did you mean 'title'?"),
        (DESIGN + "Max_n = 3", "s.toml:5:9: designs.d.Max_n is not a key of a design. Did you mean 'max_n'?"),
        (claim(more="eratum = 1"), "s.toml:4:10: 'eratum' is not a key of claims. Did you mean 'erratum'?"),
        (DESIGN + claim("d.alfa"), "Unknown quantity 'alfa'. Did you mean 'alpha'?"),
        (DESIGN + claim("e.alpha"), "s.toml:6:10: Unknown name 'e'"),
        (DESIGN + claim("d.p_reject"), "needs arguments"),
        (DESIGN + claim("d.alpha()"), "takes no arguments"),
        (DESIGN + claim("d"), "not a quantity"),
        (
            DESIGN.replace("0.5", "1.5") + claim(),
            "s.toml:2:8: designs.d.null: A chance must lie between 0 and 1",
        ),
        (DESIGN.replace("0.5", "1/2") + claim(), 'in quotes, as in "1/2"'),
        (DESIGN.replace("0.5", "true") + claim(), "designs.d.null"),
        ("[designs.d]\nmax_n = 1_000_000_000_000\n", "s.toml:2:9: designs.d.max_n is past the limit"),
        (claim("__import__('os')"), "s.toml:2:10: Cannot read the formula"),
        (claim("9**9**9**9"), "which is the limit"),
        (claim("1", '"1,024"'), "s.toml:3:12: Cannot read the figure '1,024'"),
        (claim("1", '"2.4\\times10^{-4}"'), "single quotes"),
        (claim("1", '"reject"'), "the value is a number"),
        ("[[claims]]\nvalue = '1'", "needs 'printed'"),
        ("[claims]\nvalue = '1'", "Start each entry with [[claims]]"),
        ("[let]\na = 'b'\nb = '1'", "'b' is used before it is defined"),
        ("[let]\nn = 5\n" + DESIGN.replace("k >= 6", "k >= n"), "rename the one in [let]"),
        (
            "[let]\na0 = '1'\n" + "".join(f"a{i + 1} = 'a{i} + a{i}'\n" for i in range(60)),
            "which is the limit",
        ),
        ("a = " + "[" * 5000 + "]" * 5000, "nested too deeply"),
        ("[[tables]]\nvalues = ['1', '2']\nrows = [[1]]", "s.toml:3:10: this row has 1 cells"),
        (DESIGN, "nothing to check"),
    ],
    ids=lambda text: text[-30:],
)
def test_bad_input_gives_the_place_and_the_cause(write, run, text, message):
    write("s.toml", text)
    result = run("audit", "s.toml")
    assert (result.code, result.out) == (2, "")
    assert result.err.startswith("s.toml") and message in result.err


def test_the_assertions_fail_with_the_evidence(write):
    assert_exact(Fraction(93, 128), "93/128")
    assert assert_refuted("x/x == 1").counterexample == {"x": 0}
    with pytest.raises(AssertionError, match=r"found: +exactly 1/3"):
        assert_exact("1/3", "0.333")
    with pytest.raises(AssertionError, match=r"refuted, not proved.*\n.*x = 0"):
        assert_proved("x/x == 1")
    with pytest.raises(AssertionError, match=r"s\.toml:7:11: wrong .* should be 0\.063"):
        assert_audit(write("s.toml", DESIGN + claim(printed="0.060")))
