"""From stored games to what a player may see.

A view is built field by field, never by copying a state and blanking parts of it, so a new
secret in a state stays secret until somebody shows it on purpose.
"""
