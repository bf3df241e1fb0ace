"""Tell the kind of a file, and its text, without being told the encoding."""

import codecs
import json
import re
from itertools import count

from sixgrid.words.packs.report import PackError

_SAVE_AS_CSV = "Save the list as CSV, .xlsx or plain text, or paste its lines."
_SAVE_AS_UTF8 = "Save it as UTF-8 (in Excel, “CSV UTF-8”) or as .xlsx, or paste its lines."

_UNREADABLE = {
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP": "an image",
    rb"\x00...ftyp": "a photo or a video",
    rb"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc), or a workbook with a password",
    rb"\{\\rtf": "a rich text (.rtf) document",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ": "a compressed archive",
    # A zip holds the names of its parts as plain text.
    rb"PK\x03\x04(?!.*xl/workbook).*word/document": "a Word document",
    rb"PK\x03\x04(?!.*xl/workbook).*content\.xml": "an OpenDocument file (.ods or .odt)",
    rb"PK\x03\x04.*xl/workbook\.bin": "a binary workbook (.xlsb)",
    rb"PK[\x03\x05][\x04\x06](?!.*xl/)": "a zip archive, or a Numbers, Pages or PowerPoint file",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|table)": "a web page or an XML file",
}
# Nothing but JSON's own signs up to the first string, however deep that lies.
_JSON = re.compile(r'\s*[\[{](?:[\s\[\]{},:\d.+-]|true|false|null)*+(?:"[^"\n]*"\s*[:,\]}]|\Z)')

_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
# What other code pages look like when they are read as Windows-1252.
_GARBLED = re.compile(
    "\ufffd"  # a byte that it leaves undefined
    "|[À-ÿ]{5}"  # Cyrillic, Greek, Hebrew, Arabic
    "|[a-z][ƒ†‡ˆ‰˜¡¢£¤¥¦§¨¯±³¹¼¾¿]+[a-zœŸà-ÿ]"  # Polish, DOS
    "|[a-z]{2}[ŠŒŽŸÀ-ÖØ-Þ]"  # Mac Roman
    "|[ƒ‚][^ ][ƒ‚][^ ][ƒ‚]"  # Shift JIS
)


def refuse_other_kinds(data: bytes) -> None:
    for signature, kind in _UNREADABLE.items():
        if re.match(signature, data, re.DOTALL):
            raise PackError(f"This file is {kind}. {_SAVE_AS_CSV}")


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, and refuse what is none of them."""
    wide = _wide_encoding(data)
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        text = data.decode(wide or "latin-1").lstrip("\ufeff")
    except UnicodeDecodeError:
        raise PackError(f"The file's text is damaged or cut short. {_SAVE_AS_UTF8}") from None
    # A stray control character or two is only dirt.
    is_binary = len(_CONTROLS.findall(text.rstrip("\x00"))) > 2 + len(text) // 25
    if is_binary or _JSON.match(text):
        raise PackError(f"This file is {'not text' if is_binary else 'JSON'}. {_SAVE_AS_CSV}")
    # Line by line, since a list that was added to in another program may mix the two.
    return text if wide else "".join(map(_decode_line, data.splitlines(keepends=True), count(1)))


def _wide_encoding(data: bytes) -> str | None:
    if (marked := json.detect_encoding(data)) in ("utf-16", "utf-32"):
        return marked
    # With no mark, UTF-16 shows in the zero half of its spaces, commas and line ends.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) < 5 or min(even, odd) * 2 > max(even, odd):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _decode_line(line: bytes, number: int) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        text = line.decode("cp1252", errors="replace")
    if _GARBLED.search(text):
        fault = "is not in UTF-8, UTF-16 or Windows-1252, so its letters cannot be told for sure"
        raise PackError(f"Line {number} {fault}. {_SAVE_AS_UTF8}")
    return text
