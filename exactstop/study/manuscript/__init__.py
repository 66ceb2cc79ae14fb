"""Claims where they stand in a LaTeX, Markdown or Quarto manuscript."""
