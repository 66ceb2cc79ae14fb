"""Exact input, rigorous enclosures and printed figures."""
