"""Records the spec's examples from real requests to a real server."""
