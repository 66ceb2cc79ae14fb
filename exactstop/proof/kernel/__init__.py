"""The trusted core: terms, the rules of proof, and exact evaluation. It uses only the standard library."""
