"""Hypotheses, stopping rules and tests."""
