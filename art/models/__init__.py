"""Programs that make the game's models. `python -m art.models` writes the scenery."""
