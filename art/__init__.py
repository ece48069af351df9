"""Seeded programs that make the models, textures, skies and sounds in data/."""
