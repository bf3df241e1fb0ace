"""`python -m sixgrid` is the `sixgrid` command."""

from sixgrid.cli import main

if __name__ == "__main__":
    main()
