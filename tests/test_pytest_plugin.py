import subprocess
import sys

import pytest

STUDY = """[let]
x = "1/3"
[[claims]]
value = "x"
printed = "0.33"
[[claims]]
value = "x"
printed = "0.34"
[[theorems]]
name = "square 1.1"
claim = "y*y >= 0"
"""


@pytest.fixture
def run_pytest(write, tmp_path):
    write("study.toml", STUDY)
    write("text/paper.md", "0.333<!-- exact: x -->")
    write("tests/test_own.py", "def test_own():\n    assert 1 + 1 == 2\n")

    def run(*arguments, ini=""):
        write("pytest.ini", f"[pytest]\n{ini}")
        command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *arguments]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        return result.stdout + result.stderr

    return run


def test_each_claim_and_theorem_is_one_test(run_pytest):
    output = run_pytest("--exactstop", "study.toml")
    assert "1 failed, 3 passed" in output and "study.toml::x #2" in output
    assert "study.toml:8:12: wrong  x   printed 0.34, should be 0.33" in output


def test_one_claim_can_be_chosen_and_workers_share_them(run_pytest):
    output = run_pytest("study.toml::square 1.1", "-vv", ini="exactstop_files = study.toml")
    assert "study.toml::square 1.1 PASSED" in output and " 1 passed in" in output
    assert "1 failed, 3 passed" in run_pytest("tests", "--exactstop", "text/../study.toml", "-n", "1")


def test_files_can_be_listed_in_the_configuration(run_pytest):
    ini = "testpaths = tests\nexactstop_files = text/*.md\nexactstop_study = study.toml"
    assert "2 passed" in run_pytest(ini=ini)
    assert "1 passed" in run_pytest("tests", ini=ini)


def test_bad_input_is_an_error_and_no_silent_pass(run_pytest):
    assert "Unknown name 'x'" in run_pytest("--exactstop", "text/paper.md")
    assert "there is no file" in run_pytest(ini="exactstop_files = absent.toml")


def test_other_suites_load_nothing(run_pytest, write):
    write(
        "tests/test_own.py",
        "import sys\ndef test_own():\n"
        "    loaded = {m for m in sys.modules if m.startswith(('exactstop', 'flint'))}\n"
        "    assert loaded == {'exactstop', 'exactstop.pytest_plugin'}",
    )
    assert "1 passed" in run_pytest()
