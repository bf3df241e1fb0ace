// The features that style sheets use, by their keys in MDN's browser-compat-data.
import { readFileSync } from "node:fs";
import postcss from "postcss";

const UNITS = [
  [/\d[sld]v(h|w|min|max)\b/, (unit) => `viewport_percentage_units_${SIZES[unit[1]]}`],
  [/\dcq(w|h|i|b|min|max)\b/, () => "container_query_length_units"],
  [/\d(r?lh|cap|rch|rex)\b/, (unit) => unit.slice(1)],
];
const SIZES = { s: "small", l: "large", d: "dynamic" };
const FUNCTION_GROUPS = [
  "",
  "color.",
  "image.",
  "gradient.",
  "transform-function.",
  "basic-shape.",
];

const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

function declarationKeys({ prop, value }) {
  const bare = value.replace(/"[^"]*"/g, "");
  const functions = all(bare, /([a-z][a-z-]*)\(/g);
  const units = UNITS.flatMap(([pattern, key]) =>
    pattern.test(bare) ? [key(pattern.exec(bare)[0])] : [],
  );
  return [
    `properties.${prop}`,
    ...all(bare, /(?<![\w-])([a-z][a-z-]*)/g).map((word) => `properties.${prop}.${word}`),
    ...functions.flatMap((name) => FUNCTION_GROUPS.map((group) => `types.${group}${name}`)),
    ...units.map((unit) => `types.length.${unit}`),
    ...(/\(from /.test(bare) ? ["types.color.rgb.relative_syntax"] : []),
  ];
}

function atRuleKeys({ name, params }) {
  const features = [
    ...all(params, /\(([a-z-]+)/g),
    ...(/[<>]/.test(params) ? ["range_syntax"] : []),
  ];
  return [`at-rules.${name}`, ...features.map((feature) => `at-rules.${name}.${feature}`)];
}

const isNested = ({ parent }) => !!parent && (parent.type === "rule" || isNested(parent));

/** Calls `use(key, file, line, wholly)`. Not every key exists. */
export function findStyleFeatures(files, use) {
  for (const file of files) {
    postcss.parse(readFileSync(file, "utf8")).walk((node) => {
      const note = (key, wholly) => use(`css.${key}`, file, node.source.start.line, wholly);
      if (node.type === "decl") {
        // A browser that has only the prefixed property takes that one.
        const prefixed = node.parent.some(({ prop }) => prop === `-webkit-${node.prop}`);
        if (!prefixed) for (const key of declarationKeys(node)) note(key);
      } else if (node.type === "atrule") {
        for (const key of atRuleKeys(node)) note(key);
      } else if (node.type === "rule") {
        for (const name of all(node.selector, /:([a-z-]+)/g)) note(`selectors.${name}`);
        // At first, a nested selector could not begin with an element's name.
        const relaxed = node.selectors.some((selector) => /^[a-z]/i.test(selector));
        if (isNested(node)) note("selectors.nesting", relaxed);
      }
    });
  }
}
