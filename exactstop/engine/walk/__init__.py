"""Move counts or probability along a corridor, many trials at a time."""
