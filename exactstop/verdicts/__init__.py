"""Judging claims and theorems."""
