import csv
import io

import pytest

from exactstop import Design, audit, characteristics_table
from exactstop.render.table import Cell, Table, number_cell

STUDY = '[[tables]]\ninputs = ["n", "k"]\nvalues = ["k/n", "n - k"]\nfile = "t.csv"\n'


@pytest.mark.parametrize(
    "text",
    [
        "8,1,0.125,7\n4,1,0.26,-\n",
        "n,k,share,rest\n8,1,0.125,7\n4,1,0.26,\n",
        "\ufeffN;K;Share;Rest\r\n\r\n8;1;0,125;7\r\n;;;\r\n4;1;0,26;–\r\n",
        "Table 3, from 2019\n\nn\tk\tshare\trest\n8\t1\t12.5%\t7\n4\t1\t26%\t\nSource: a report, 2019\n",
        'sep=,\n"Table 3",,,\nk,n,share,rest\n1, 8, "0,125", 7\nk,n,share,rest\n1,4,"0,26",',
        ",,,,,\n,Trials,Successes,Share,Rest,\n,8,1,0.125,7,\n,4,,0.26,,\r",
        'n,k,n - k,k/n\n8,1,7,0.125\n4,1,,0.26\n"a ""quoted""\nnote"\n',
    ],
)
def test_a_table_as_spreadsheets_save_it(write, text):
    write("t.csv", text)
    findings = audit(write("s.toml", STUDY)).claims
    assert [(f.decimal, f.verdict) for f in findings] == [
        ("0.125", "right"),
        ("7", "right"),
        ("0.25", "wrong"),
    ]
    assert all(f.claim.place.text == f.claim.figure.text for f in findings)


def test_columns_pick_values_by_heading(write):
    write("t.csv", "Remark,Rest,k,n,Share\nfirst,7,1,8,0.125\n")
    assert [
        f.claim.figure.text for f in audit(write("s.toml", STUDY + 'columns = ["share", "rest"]')).claims
    ] == ["0.125", "7"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("n,k,a,b\n8,1,0,125,7\n", "t.csv:2:1: this row has 5 cells"),
        ("n,k,a,b\n8,1,O.125,7\n", "t.csv:2:5: Cannot read the figure 'O.125'"),
        ("eight,1,0.125,7\n", "t.csv:1:1: Unknown name 'eight'"),
        ("n;k;a;b\n8;1;1,024;7\n", "decimal_mark"),
        ("n,k,a,b\n4,1,0.25,3\n8;1;0.125;7\n", "t.csv:3:1: this row has 1 cells"),
        ("n,k,a,b\n", "no figures to check"),
    ],
)
def test_what_is_ambiguous_names_its_cause(run, write, text, message):
    write("t.csv", text)
    result = run("audit", write("s.toml", STUDY))
    assert result.code == 2 and message in result.err


def test_users_text_stays_text_in_csv_and_markdown():
    from markdown_it import MarkdownIt

    hostile = ["=1+1", "@a", "-2+3", "a|b <i>*c*</i> [d](e)"]
    table = Table("# t", [Cell("x"), Cell("y")], [[Cell(text), number_cell(-1, None)] for text in hostile])
    assert list(csv.reader(io.StringIO(table.csv())))[1:4] == [
        ["'=1+1", "-1"],
        ["'@a", "-1"],
        ["'-2+3", "-1"],
    ]
    tokens = MarkdownIt().enable("table").parse(table.markdown())
    shown = [[(part.type, part.content) for part in token.children] for token in tokens if token.children]
    assert all([("text", text)] in shown for text in ("# t", *hostile))


def test_a_table_displays_as_mathematics_in_a_notebook():
    shown = characteristics_table(Design(looks=[2], reject="k > 1"), ["1/2"], None)._repr_latex_()
    assert shown.startswith("$$") and r"\text{reject} & 1/4" in shown


def test_columns_in_another_order_are_named_as_the_cause_and_not_rewritten(run, write):
    table = write("t.csv", text := "n,k,rest,share\n8,1,7,0.125\n")
    result = run("audit", write("s.toml", STUDY), "--fix")
    assert result.out.count("columns in another order") == 2 and table.read_text() == text
