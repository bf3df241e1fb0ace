"""Players over HTTP: their tokens, devices, records and export."""
