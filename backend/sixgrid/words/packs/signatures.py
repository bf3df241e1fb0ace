"""Tell the kind of a file from its first bytes."""

import re

from sixgrid.words.packs.report import PackError

WHAT_TO_SEND = "Save the list as CSV, .xlsx or plain text, or paste its lines."

_UNREADABLE = {
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP": "an image",
    rb"\x00...ftyp": "a photo or a video",
    rb"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc), or a workbook with a password",
    rb"\{\\rtf": "a rich text (.rtf) document",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ": "a compressed archive",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|table)": "a web page or an XML file",
    rb'(\xef\xbb\xbf)?\s*(\[\s*)?[\[{]\s*"[^"\n]*"\s*[:,]': "JSON",
}


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def wrong_kind(kind: str) -> PackError:
    return PackError(f"This file is {kind}. {WHAT_TO_SEND}")


def refuse_other_kinds(data: bytes) -> None:
    for signature, kind in _UNREADABLE.items():
        if re.match(signature, data[:256], re.DOTALL):
            raise wrong_kind(kind)
