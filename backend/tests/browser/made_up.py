"""A made-up language, and a search of the page for English that did not come from its catalogue.

The language is English with a zero-width space after every word. Playwright's locators ignore that
character, so the tour of screens runs as it is, and any word without one was not translated.
"""

import json
import re
import subprocess

import pytest

from support.server import TESTS

PROJECT = TESTS.parents[1]
#: This code is reserved for private use, so `Intl` writes English dates for it.
MADE_UP = "qaa"
MARK = "\u200b"

# Notes what users wrote and what was dealt, as the client reads it. A built-in category's name, a
# made-up player's name and the server's prose are left out, because they need translating.
NOTE_DATA = r"""{
    const parse = JSON.parse;
    const keys = /^(name|\w+_name|clue|word|code|seed|mark|jubilation|samples|label|say)$/;
    window.data = new Set();
    JSON.parse = (text) => parse(text, function (key, value) {
        const isCategory = key === "name" && /^[a-z-]{1,15}$/.test(this.id ?? "");
        for (const each of keys.test(key) && !isCategory ? [value].flat() : []) {
            if (typeof each === "string" && !/^Player \d{4}$/.test(each)) data.add(each);
        }
        return value;
    });
    // `Intl` names the languages, and has only English names to offer this made-up one.
    const nameOf = Intl.DisplayNames.prototype.of;
    Intl.DisplayNames.prototype.of = function (code) {
        data.add(nameOf.call(this, code) ?? "");
        return nameOf.call(this, code);
    };
}"""
SHOWN = """() => {
    const texts = [document.title];
    const read = "aria-label aria-description aria-valuetext title placeholder alt".split(" ");
    const withProse = "body *:not(noscript, textarea, code, code *)";
    for (const element of document.querySelectorAll(withProse)) {
        texts.push(...read.map((name) => element.getAttribute(name)));
        texts.push(...[...element.childNodes].map((node) => node.nodeValue));
        for (const part of ["::before", "::after"]) {
            texts.push(/^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1]);
        }
    }
    return [[...new Set(texts)].filter(Boolean), [...data]];
}"""
NEVER_TRANSLATED = re.compile(
    r"Sixgrid|WordSwap|Gallimaufry( Words)?|\b[A-Z]+\b"
    # `Intl` writes these.
    r"|\b(January|February|March|April|December|Jan|Feb|Mar|Apr|Dec|and|or|qaa|Qaa)\b"
    r"|\b((Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|Mon|Tue|Wed|Thu|Fri|Sat|Sun)\b"
    r"|\b(English|Spanish|French|German|Español|Français|Deutsch)\b"
)


def sentences(*arguments):
    """Runs the script that checks the catalogues."""
    if not (PROJECT / "node_modules" / "typescript").exists():
        pytest.skip("TypeScript is not installed: `make lint` installs it")
    command = ["node", PROJECT / "scripts" / "sentences.mjs", *arguments]
    return subprocess.run(command, capture_output=True, text=True, cwd=PROJECT)


def _marked(entry):
    if isinstance(entry, dict):
        return {form: _marked(text) for form, text in entry.items()}
    return re.sub(r"(\{\w+\}|</?\w+>)|[^\W\d]+", lambda it: it[1] or it[0] + MARK, entry)


def made_up_catalogue():
    english = json.loads(sentences("--missing", MADE_UP).stdout)
    return {key: _marked(entry) for key, entry in english.items()}


def english_on(page):
    """The texts on the page that hold a word which is neither translated nor data."""
    texts, data = page.evaluate(SHOWN)
    longest_first = sorted(filter(None, data), key=len, reverse=True)
    is_data = re.compile("|".join(rf"(?<!\w){re.escape(it)}(?!\w)" for it in longest_first) or "$^")

    def has_english(text):
        rest = re.sub(rf"[^\W\d]+{MARK}|127\.0\.0\.1\S*", " ", text)
        return re.search("[A-Za-z]{2}", NEVER_TRANSLATED.sub(" ", is_data.sub(" ", rest)))

    return [text.replace(MARK, "") for text in texts if has_english(text)]
