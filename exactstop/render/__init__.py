"""Results as text for the terminal, LaTeX and other formats."""
