"""The HTTP API: routes, models, errors and guards. `create_app` puts them together."""
