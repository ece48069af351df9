"""The player's gloved hands, in the crossbow's space: it shoots along +Z, and +X is the left."""
