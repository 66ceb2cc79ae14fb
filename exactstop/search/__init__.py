"""Choosing among designs, with proof that the choice is the best."""

from exactstop.search.calibration import Calibration, calibrate, family
from exactstop.search.comparison import Standing, compare
from exactstop.search.induction import BayesPlan, bayes
from exactstop.search.single_stage import SingleStage, single
from exactstop.search.two_stage import SimonDesigns, TwoStage, simon

__all__ = [
    "BayesPlan", "Calibration", "SimonDesigns", "SingleStage", "Standing", "TwoStage", "bayes", "calibrate",
    "compare", "family", "simon", "single",
]  # fmt: skip
