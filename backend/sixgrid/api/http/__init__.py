"""What every route needs: tokens, errors, limits and bodies. It imports no feature."""
