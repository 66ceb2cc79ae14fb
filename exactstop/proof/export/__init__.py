"""Theorems in the languages of other checkers. No verdict rests on these."""
