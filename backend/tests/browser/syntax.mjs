// Reads a JSON list of scripts, and prints how TypeScript parses each: every node, with its line.
import { readFileSync } from "node:fs";
import ts from "typescript";

function nodesOf(text) {
  const file = ts.createSourceFile("module.js", text, ts.ScriptTarget.Latest);
  const nodes = [];
  const visit = (node) => {
    const { line } = file.getLineAndCharacterOfPosition(node.getStart(file));
    const children = node.getChildren(file).filter((child) => !ts.isJSDoc(child));
    nodes.push([line, node.kind, children.length ? "" : node.getText(file)]);
    children.forEach(visit);
  };
  file.statements.forEach(visit);
  return nodes;
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(nodesOf)));
