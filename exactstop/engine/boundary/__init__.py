"""Derive where a binary rule stops from the form of its formula, without visiting every state."""
