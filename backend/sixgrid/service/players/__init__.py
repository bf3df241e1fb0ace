"""Players: who holds a token, their other devices, and their deletion."""
