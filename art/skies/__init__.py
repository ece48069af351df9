"""Cube map skies for four times of day."""
