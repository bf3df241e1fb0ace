"""Write the dates of the occasions that move, from the `holidays` package.

pip install holidays && python scripts/build_feasts.py
"""

from datetime import date, timedelta

import holidays  # type: ignore[import-not-found,unused-ignore]

from sixgrid.words.folders import DATA

YEARS = range(2025, 2061)

FEASTS = {
    "diwali": ("SG", "public", ["Deepavali", "Diwali"]),
    "easter": ("PL", "public", ["Easter Sunday"]),
    "eid": ("SG", "public", ["Eid al-Fitr", "Eid al-Adha"]),
    "hanukkah": ("IL", "school", ["Hanukkah"]),
    "lunar-new-year": ("SG", "public", ["Chinese New Year"]),
    "thanksgiving": ("US", "public", ["Thanksgiving"]),
}
"""A country that keeps each, the kind of holiday that it is there, and its names."""


def first_days(country: str, kind: str, names: list[str]) -> list[date]:
    # A feast that began in the year before is not to start again on 1 January.
    years = [YEARS[0] - 1, *YEARS]
    calendar = holidays.country_holidays(
        country, years=years, categories=kind, observed=False, language="en_US"
    )
    days = {day for name in names for day in calendar.get_named(name)}
    return sorted(day for day in days if day.year in YEARS and day - timedelta(1) not in days)


if __name__ == "__main__":
    lines = [
        "# First days of the occasions that move. Written by scripts/build_feasts.py from the",
        f"# holidays package {holidays.__version__} (MIT licence, by Vacanza and contributors).",
        *(" ".join([name, *map(str, first_days(*feast))]) for name, feast in FEASTS.items()),
    ]
    (DATA / "feasts.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
