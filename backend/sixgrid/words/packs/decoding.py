"""From bytes to text, without being told the encoding."""

import codecs
import re

from sixgrid.words.packs.report import PackError
from sixgrid.words.packs.signatures import wrong_kind

_SAVE_AS_UTF8 = "Save it as UTF-8 (in Excel, “CSV UTF-8”) or as .xlsx, or paste its lines."

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")

# What other code pages look like when they are read as Windows-1252.
_GARBLED = re.compile(
    "\ufffd"  # a byte that it leaves undefined
    "|[À-ÿ]{5}"  # Cyrillic, Greek, Hebrew, Arabic
    "|[a-z][ƒ†‡ˆ‰˜¡¢£¤¥¦§¨¯±³¹¼¾¿]+[a-zœŸà-ÿ]"  # Polish, DOS
    "|[a-z]{2}[ŠŒŽŸÀ-ÖØ-Þ]"  # Mac Roman
    "|[ƒ‚][^ ][ƒ‚][^ ][ƒ‚]"  # Shift JIS
)


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, and refuse what is none of them."""
    if encoding := _wide_encoding(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            raise PackError(f"The file's text is damaged or cut short. {_SAVE_AS_UTF8}") from None
        _refuse_binary(text)
        return text.lstrip("\ufeff")
    _refuse_binary(data.decode("latin-1"))
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Line by line, since a list that was added to in another program may mix the two.
        lines = data.splitlines(keepends=True)
        return "".join(_decode_line(line, number) for number, line in enumerate(lines, 1))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero half of its spaces, commas and line ends.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) < 5 or min(even, odd) * 2 > max(even, odd):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _refuse_binary(text: str) -> None:
    """A stray control character or two is only dirt."""
    if len(_CONTROLS.findall(text.rstrip("\x00"))) > 2 + len(text) // 25:
        raise wrong_kind("not text")


def _decode_line(line: bytes, number: int) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        text = line.decode("cp1252", errors="replace")
    if _GARBLED.search(text):
        raise PackError(
            f"Line {number} is not in UTF-8, UTF-16 or Windows-1252, "
            f"so its letters cannot be told for sure. {_SAVE_AS_UTF8}"
        )
    return text
