"""Tell the kind of a file, and its text, without being told the encoding."""

import codecs
import re

from sixgrid.words.packs.report import PackError

_SAVE_AS_UTF8 = "Save it as UTF-8 (in Excel, “CSV UTF-8”) or as .xlsx, or paste its lines."

_UNREADABLE = {
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP": "an image",
    rb"\x00...ftyp": "a photo or a video",
    rb"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc), or a workbook with a password",
    rb"\{\\rtf": "a rich text (.rtf) document",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ": "a compressed archive",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|table)": "a web page or an XML file",
}
# Nothing but JSON's own signs up to the first string, however deep that lies.
_JSON = re.compile(r'\s*[\[{](?:[\s\[\]{},:\d.+-]|true|false|null)*+(?:"[^"\n]*"\s*[:,\]}]|\Z)')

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


def wrong_kind(kind: str) -> PackError:
    what_to_send = "Save the list as CSV, .xlsx or plain text, or paste its lines."
    return PackError(f"This file is {kind}. {what_to_send}")


def refuse_other_kinds(data: bytes) -> None:
    for signature, kind in _UNREADABLE.items():
        if re.match(signature, data[:256], re.DOTALL):
            raise wrong_kind(kind)


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, and refuse what is none of them."""
    if encoding := _wide_encoding(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            raise PackError(f"The file's text is damaged or cut short. {_SAVE_AS_UTF8}") from None
        _refuse_other_text(text := text.lstrip("\ufeff"))
        return text
    data = data.removeprefix(codecs.BOM_UTF8)
    _refuse_other_text(data.decode("latin-1"))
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


def _refuse_other_text(text: str) -> None:
    if _JSON.match(text):
        raise wrong_kind("JSON")
    # A stray control character or two is only dirt.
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
