"""The formula language: one immutable tree, parsed from text and never executed."""
