"""Designs with no cap: what can still happen after any horizon."""
