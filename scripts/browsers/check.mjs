// Checks the oldest browsers that the README names against the features that the client uses.
//
// node scripts/browsers/check.mjs [FOLDER]
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { findScriptFeatures } from "./script-features.mjs";
import { findStyleFeatures } from "./style-features.mjs";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The data's browsers, by the README's names for them. */
const BROWSERS = {
  Chrome: ["chrome", "chrome_android"],
  Firefox: ["firefox", "firefox_android"],
  Safari: ["safari", "safari_ios"],
};
/** Keys, with all below them, that the client does without: it asks first, or looks plainer. */
const OPTIONAL = [
  "api.ClipboardItem",
  "api.Clipboard.write",
  "api.Navigator.share",
  "css.at-rules.page",
  "css.properties.cursor",
  "css.properties.forced-color-adjust",
  "css.properties.resize",
  "css.properties.text-wrap",
  "css.properties.zoom",
];
/** What to write instead. */
const ADVICE = {
  "css.types.color.light-dark": "Write `var(--light, A) var(--dark, B)`.",
  "css.selectors.nesting": "Begin a nested selector with `&` or a class.",
  "javascript.operators.await.top_level": "Await inside a function.",
};

const compare = (a, b) => a.localeCompare(b, "en", { numeric: true });

/** The first version that has a feature with no flag or prefix. Undefined if it has none now. */
function since(support, wholly) {
  const spans = [support].flat().filter((span) => {
    const plain = !span.flags && !span.prefix && !span.alternative_name;
    return plain && /\d/.test(span.version_added) && !(wholly && span.partial_implementation);
  });
  if (spans.every((span) => span.version_removed)) return undefined;
  return spans.map((span) => span.version_added.replace("≤", "")).sort(compare)[0];
}

const client = process.argv[2] ?? "frontend";
const paths = readdirSync(client, { recursive: true }).map((name) => join(client, name));
const ending = (suffix) => paths.filter((path) => path.endsWith(suffix)).sort();
const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
const sentence = /client\s+needs\s(.+?)\sor\s+later/s.exec(readme)[1];
const named = (name) => new RegExp(`${name}\\s+([\\d.]*\\d)`).exec(sentence)[1];
const faults = new Set();
const needed = new Set();

/** `wholly` says that support which the data calls partial is not enough. */
function use(key, file, line, wholly = false) {
  const feature = key.split(".").reduce((node, part) => node?.[part], data)?.__compat;
  const prefixed = key.includes(".-");
  if (!feature || prefixed) return;
  if (OPTIONAL.some((optional) => `${key}.`.startsWith(`${optional}.`))) return;
  for (const [name, browsers] of Object.entries(BROWSERS)) {
    for (const browser of browsers) {
      const version = since(feature.support[browser], wholly);
      if (version === named(name)) needed.add(name);
      if (version && compare(version, named(name)) <= 0) continue;
      const advice = ADVICE[key] ? ` ${ADVICE[key]}` : "";
      faults.add(`${file}:${line}: ${key} needs ${name} ${version ?? "to add it"}.${advice}`);
    }
  }
}

findScriptFeatures(ending(".js"), use);
findStyleFeatures(ending(".css"), use);
for (const name of Object.keys(BROWSERS)) {
  if (!needed.has(name)) faults.add(`README.md: nothing needs ${name} ${named(name)}.`);
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.size ? 1 : 0;
