"""Synthesised sound effects and music."""
