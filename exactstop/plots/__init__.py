"""Plots of designs, as matplotlib Figures. Only drawing one needs matplotlib, which is the extra `plot`."""

from exactstop.plots.alpha import alpha_plot
from exactstop.plots.boundary import boundary_plot
from exactstop.plots.canvas import FORMATS, MissingExtra, image
from exactstop.plots.path import follow
from exactstop.plots.power import power_plot
from exactstop.plots.utility import utility_plot

__all__ = [
    "FORMATS",
    "MissingExtra",
    "alpha_plot",
    "boundary_plot",
    "follow",
    "image",
    "power_plot",
    "utility_plot",
]
