"""What the `costly` section stores beforehand, and the caller who asks for too much."""
