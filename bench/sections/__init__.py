"""The sections of the report. Each has a `report` that measures and prints."""
