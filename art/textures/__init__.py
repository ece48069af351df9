"""Ground, interface and particle textures."""
