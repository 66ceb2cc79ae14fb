"""Exact error rates, checked algebra and audited figures for stopping rules."""
