"""The quantities that users ask of a design."""

from exactstop.design.design import Design

__all__ = ["Design"]
