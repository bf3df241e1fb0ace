"""Work that needs only the CPU, as plain functions that the server runs in helper processes.

Arguments and results are pickled, so large ones travel as JSON text. Nothing here imports the
service or the database, which keeps a helper small and quick to start.
"""
