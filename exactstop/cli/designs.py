"""The commands that describe a design."""

from pathlib import Path

from exactstop.cli.common import Commands, Options, command, show_table, table_options
from exactstop.errors import located
from exactstop.study.study import load_study


def register(commands: Commands) -> None:
    added = command(commands, "table", run_table)
    added.add_argument("study", type=Path)
    added.add_argument("design")
    added.add_argument("--title", help="default: the design's name")
    added.add_argument("--until", type=int, metavar="N", help="list only the outcomes of up to N trials")
    table_options(added)


def run_table(options: Options) -> bool:
    """Print a design's outcomes, with their likelihoods and decisions."""
    from exactstop.render.tables import outcome_table

    study = load_study(options.study)
    design = study.design(options.design)
    with located(options.study):
        table = outcome_table(design, options.digits, options.title, options.until)
    show_table(table, options, study.sources)
    return True
