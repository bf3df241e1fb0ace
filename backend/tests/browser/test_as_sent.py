"""What a browser is sent means the same as the client's source, and is asked for early."""

import json
import re
import subprocess
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from sixgrid.web_client import client_folder
from sixgrid.web_client.slimming import slim
from support.server import TESTS

from .games import Gallimaufry, WordSwap

AWKWARD_SCRIPTS = [
    "const a = `one\n  // two\n  /* three */\n`;",
    "const a = `${f(`\n  // one\n`)}`;",
    'const a = "one \\\n  // two";',
    "f(); /* one\n// two */ g();",
    "f(); /*/ one\n// two */ g();",
    "/** @type {A} */ (a).f(); /* one */\n  g();",
    "/* one\n */ f();\n/* two */\ng();",
    "function f() {\n  return (\n  // one\n  a\n  /* two\n */\n  * b);\n}",
    "a\r\n  // one\r\n  /* two */\r\n++b",
]
AWKWARD_SHEETS = [
    'a::after { content: "one \\\n  /* two */ \\\n"; }',
    "a { color: red; /* one\n/* two */\n top: 0; /* three */ }",
    "a\n  /* one */\n  b { background: url(\n  //example.org/a.png\n); }",
]


def sources_and_sent(server, suffix, awkward):
    client = client_folder()
    paths = {path.relative_to(client).as_posix(): path for path in client.rglob(f"*{suffix}")}
    with httpx.Client(base_url=server.url, timeout=60, trust_env=False) as http:
        pairs = {name: (path.read_text(), http.get(name).text) for name, path in paths.items()}
    assert sum(len(sent) - len(source) for source, sent in pairs.values()) < -1000
    return pairs | {source: (source, slim(source, suffix)) for source in awkward}


def changed(pairs, parse):
    trees = parse([text for pair in pairs.values() for text in pair])
    assert any(trees)
    return [name for name, a, b in zip(pairs, trees[::2], trees[1::2], strict=True) if a != b]


def test_every_script_is_sent_with_the_same_syntax_on_the_same_lines(server):
    if not (TESTS.parents[1] / "node_modules" / "typescript").exists():
        pytest.skip("TypeScript is not installed: `make lint` installs it")

    def parse(texts):
        command = ["node", Path(__file__).with_name("syntax.mjs")]
        return json.loads(subprocess.check_output(command, input=json.dumps(texts), text=True))

    spoiled = {"spoiled": ("f(`\n  a`);", "f(`\na`);"), "moved": ("//\nf();", "f();")}
    pairs = sources_and_sent(server, ".js", AWKWARD_SCRIPTS)
    assert changed(pairs | spoiled, parse) == list(spoiled)


def test_every_style_sheet_is_sent_with_the_same_rules(server, visit):
    # A value with var() in it is kept as it was written, line breaks and all.
    read = r"""(texts) => texts.map((text) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(text);
        return [...sheet.cssRules].map((rule) => rule.cssText.replace(/\n\s*/g, "\n"));
    })"""
    page = visit().page
    pairs = sources_and_sent(server, ".css", AWKWARD_SHEETS) | {"spoiled": ("a b {}", "ab {}")}
    assert changed(pairs, lambda texts: page.evaluate(read, texts)) == ["spoiled"]


def test_comments_and_indentation_go_and_lines_keep_their_numbers():
    source = "// One.\n/**\n * Two.\n */\nfunction f() {\n  return `${a}`; // Three.\n  // Four.\n}"
    assert slim(source, ".js") == "\n\n\n\nfunction f() {\nreturn `${a}`; // Three.\n\n}"


def test_the_page_preloads_just_the_modules_that_every_game_imports(visit, server):
    link = re.compile(r'<link rel="modulepreload" href="(.+?)">')
    page = httpx.get(server.url, timeout=60, trust_env=False).text

    def imported_by(game):
        """What the browser asks for when nothing is preloaded."""
        visitor, asked = visit(), set()
        bare = {"body": link.sub("", page), "content_type": "text/html"}
        visitor.page.route(visitor.home, lambda route: route.fulfill(**bare))
        visitor.page.on("request", lambda request: asked.add(request.url))
        expect(game(visitor).page.get_by_role("grid").first).to_be_visible()
        return {url.removeprefix(visitor.home) for url in asked if url.endswith(".js")}

    scripts = set(re.findall(r'<script[^>]* src="(.+?)"', page))
    assert set(link.findall(page)) == (imported_by(Gallimaufry) & imported_by(WordSwap)) - scripts
