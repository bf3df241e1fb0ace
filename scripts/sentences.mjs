// Checks the web client's catalogues against the sentences in its code. See docs/languages.md.
//
// node scripts/sentences.mjs                 Check every catalogue.
// node scripts/sentences.mjs --missing de    Print what a catalogue lacks, in English, as JSON.
// node scripts/sentences.mjs --update de     Add blanks for what it lacks, and remove what is stale.
// node scripts/sentences.mjs --places        Print each sentence with its place in the code.
//
// `--client FOLDER` names another copy of the client.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { extract, marksIn } from "./sentences/extract.mjs";

const { values: options } = parseArgs({
  options: {
    client: { type: "string", default: "frontend" },
    missing: { type: "string" },
    update: { type: "string" },
    places: { type: "boolean" },
  },
});
const folder = join(options.client, "locales");
const { sentences, faults } = extract(options.client);

const pathOf = (language) => join(folder, `${language}.json`);
const asJson = (entries) => `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`;

function readCatalogue(language) {
  const path = pathOf(language);
  try {
    Intl.getCanonicalLocales(language);
    return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
  } catch (error) {
    console.error(`${path}: ${error.message}`);
    process.exit(1);
  }
}

/** The forms that a language needs. One that is only for millions or fractions may be left out. */
function formsNeeded(language, type) {
  const rules = new Intl.PluralRules(language, { type });
  const used = new Set(Array.from({ length: 1001 }, (_, count) => rules.select(count)));
  return ["zero", "one", "two", "few", "many"].filter((form) => used.has(form)).concat("other");
}

/** An entry of the shape that a language needs, with each text given by `textFor`. */
function entryFor({ type }, language, textFor) {
  if (!type) return textFor();
  return Object.fromEntries(formsNeeded(language, type).map((form) => [form, textFor(form)]));
}

const textOf = (entry, form) => (form ? entry?.[form] : entry);
const isText = (text) => typeof text === "string" && text.trim() !== "";

function isMissing({ type }, language, entry) {
  const forms = type ? formsNeeded(language, type) : [undefined];
  return !forms.every((form) => isText(textOf(entry, form)));
}

/** Compares placeholders and tags. Any form but `other` may spell out its count, or leave it out. */
function marksDiffer({ english, type }, entry) {
  return Object.entries(type ? entry : { other: entry }).some(([form, text]) => {
    const [wanted, found] = [marksIn(english.other ?? english), marksIn(`${text}`)];
    if (type && (form !== "other" || found.has("{count}"))) {
      for (const marks of [wanted, found]) marks.add("{count}");
    }
    const untagged = `${text}`.replace(/<(\w+)>[^<]*<\/\1>/g, "");
    return `${[...wanted].sort()}` !== `${[...found].sort()}` || /<\/?\w+>/.test(untagged);
  });
}

function* catalogueFaults(language) {
  const catalogue = readCatalogue(language);
  const fault = (what, key) => `${pathOf(language)}: ${what}: ${JSON.stringify(key)}`;
  for (const [key, sentence] of sentences) {
    if (isMissing(sentence, language, catalogue[key])) yield fault("missing", key);
    else if (marksDiffer(sentence, catalogue[key])) yield fault("placeholders differ", key);
  }
  for (const key of Object.keys(catalogue)) if (!sentences.has(key)) yield fault("stale", key);
}

function printMissing(language) {
  const catalogue = readCatalogue(language);
  const missing = [...sentences.values()].filter((each) =>
    isMissing(each, language, catalogue[each.key]),
  );
  const inEnglish = (each) =>
    entryFor(each, language, (form) => textOf(each.english, form) ?? each.english.other);
  process.stdout.write(asJson(missing.map((each) => [each.key, inEnglish(each)])));
}

function update(language) {
  const catalogue = readCatalogue(language);
  const entries = [...sentences].map(([key, sentence]) => {
    const entry = catalogue[key];
    const orBlank = (form) => (isText(textOf(entry, form)) ? textOf(entry, form) : "");
    const isWhole = !isMissing(sentence, language, entry);
    return [key, isWhole ? entry : entryFor(sentence, language, orBlank)];
  });
  mkdirSync(folder, { recursive: true });
  writeFileSync(pathOf(language), asJson(entries));
}

if (options.missing) printMissing(options.missing);
else if (options.update) update(options.update);
else if (options.places) {
  for (const { key, place } of sentences.values()) console.log(`${place}\t${JSON.stringify(key)}`);
} else if (existsSync(folder)) {
  for (const name of readdirSync(folder).filter((each) => each.endsWith(".json"))) {
    faults.push(...catalogueFaults(basename(name, ".json")));
  }
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
