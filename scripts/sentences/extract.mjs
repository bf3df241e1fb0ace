// Finds the sentences in the web client's code: the plain strings given to lib/i18n.js.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

/** What each function's arguments are, in order. */
const FUNCTIONS = {
  t: ["other", "values"],
  rich: ["other", "values"],
  inContext: ["context", "other", "values"],
  plural: ["count", "one", "other", "values"],
  richPlural: ["count", "one", "other", "values"],
};

/** lib/ordinal.js asks for this one by its key. */
const ORDINAL = {
  key: "ordinal|{count}th",
  english: { one: "{count}st", two: "{count}nd", few: "{count}rd", other: "{count}th" },
  type: "ordinal",
  place: "js/lib/ordinal.js",
};

/** The placeholders and tags in a sentence, such as `{name}`, `<b>` and `</b>`. */
export const marksIn = (text) => new Set(text.match(/\{\w+\}|<\/?\w+>/g));

/** The names that a call gives values for. Null if the code does not show them. */
function namesGiven(values) {
  if (!values) return [];
  if (!ts.isObjectLiteralExpression(values) || values.properties.some(ts.isSpreadAssignment)) {
    return null;
  }
  return values.properties.map(({ name }) => name.text);
}

/** A call's sentence, or else its `fault`. */
function readCall(call, roles) {
  const given = Object.fromEntries(roles.map((role, index) => [role, call.arguments[index]]));
  const texts = ["context", "one", "other"].filter((role) => role in given);
  if (!texts.every((role) => given[role] && ts.isStringLiteralLike(given[role]))) {
    return { fault: "write the sentence as a plain string in the call" };
  }
  const [context, one, other] = [given.context?.text, given.one?.text, given.other.text];
  const names = namesGiven(given.values)?.concat(given.count ? ["count"] : []);
  const lacking = [...marksIn(`${one} ${other}`)].find(
    (mark) => names && !names.includes(mark.replace(/\W/g, "")),
  );
  if (lacking) return { fault: `the call gives no value for ${lacking}` };
  const key = context ? `${context}|${other}` : other;
  return one ? { key, english: { one, other }, type: "cardinal" } : { key, english: other };
}

/**
 * Returns the sentences by their keys, and the calls that are at fault. A sentence's `english` is
 * a string, or its forms if it has a `type` of plural rules.
 */
export function extract(client) {
  const sentences = new Map([[ORDINAL.key, ORDINAL]]);
  const faults = [];
  const names = readdirSync(client, { recursive: true }).filter((name) => name.endsWith(".js"));
  for (const name of names.sort()) {
    const code = readFileSync(join(client, name), "utf8");
    const file = ts.createSourceFile(name, code, ts.ScriptTarget.Latest, true);
    const visit = (node) => {
      if (ts.isCallExpression(node) && Object.hasOwn(FUNCTIONS, node.expression.getText())) {
        const place = `${name}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
        const { fault, ...sentence } = readCall(node, FUNCTIONS[node.expression.getText()]);
        const earlier = sentences.get(sentence.key);
        if (fault) faults.push(`${place}: ${fault}`);
        else if (!earlier) sentences.set(sentence.key, { ...sentence, place });
        else if (earlier.type !== sentence.type) {
          faults.push(`${place}: only one of this and ${earlier.place} has plural forms`);
        }
      }
      ts.forEachChild(node, visit);
    };
    visit(file);
  }
  return { sentences, faults };
}
