// The built-in features that scripts use, by their keys in MDN's browser-compat-data.
import ts from "typescript";

const { SyntaxKind } = ts;
// Syntax since ES2020. The client's tsconfig.json cannot hold it back, since nothing is compiled.
const SYNTAX = {
  [SyntaxKind.QuestionDotToken]: "operators.optional_chaining",
  [SyntaxKind.QuestionQuestionToken]: "operators.nullish_coalescing",
  [SyntaxKind.QuestionQuestionEqualsToken]: "operators.nullish_coalescing_assignment",
  [SyntaxKind.BarBarEqualsToken]: "operators.logical_or_assignment",
  [SyntaxKind.AmpersandAmpersandEqualsToken]: "operators.logical_and_assignment",
  [SyntaxKind.PropertyDeclaration]: "classes.public_class_fields",
  [SyntaxKind.PrivateIdentifier]: "classes.private_class_methods",
  [SyntaxKind.ClassStaticBlockDeclaration]: "classes.static.initialization_blocks",
  [SyntaxKind.ImportAttributes]: "statements.import.import_attributes",
};

function syntaxOf(node) {
  if (SYNTAX[node.kind]) return [SYNTAX[node.kind]];
  const waits = ts.isAwaitExpression(node) || node.awaitModifier;
  if (waits && !ts.findAncestor(node, ts.isFunctionLike)) return ["operators.await.top_level"];
  if (!ts.isRegularExpressionLiteral(node)) return [];
  return [
    ...(/\(\?<[=!]/.test(node.text) ? ["regular_expressions.lookbehind_assertion"] : []),
    ...(/\/\w*v\w*$/.test(node.text) ? ["builtins.RegExp.unicodeSets"] : []),
  ];
}

/** A type's name, and those of the types that it extends. */
function namesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  const name = type.symbol?.name.replace(/^Readonly|Constructor$/, "");
  return [name, ...bases.flatMap(namesOf)];
}

/** Every key that the data might have for a name which TypeScript's own library declares. */
function builtInOf(node, program) {
  const checker = program.getTypeChecker();
  const declared = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.declarations?.[0];
  if (!declared || !program.isSourceFileDefaultLibrary(declared.getSourceFile())) return [];
  const { parent, text } = node;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) {
    return [`api.${text}`, `api.Window.${text}`, `javascript.builtins.${text}`];
  }
  const receiver = checker.getTypeAtLocation(parent.expression).getNonNullableType();
  const owners = [...namesOf(checker.getApparentType(receiver)), parent.expression.text];
  return owners.flatMap((owner) => [
    `api.${owner}.${text}`,
    `api.${owner}.${text}_static`,
    `javascript.builtins.${owner}.${text}`,
  ]);
}

/** Calls `use(key, file, line, wholly)`. Not every key exists. */
export function findScriptFeatures(files, use) {
  const program = ts.createProgram(files, {
    allowJs: true,
    checkJs: true,
    target: ts.ScriptTarget.ESNext,
    types: [],
  });
  program.getTypeChecker();
  for (const name of files) {
    const file = program.getSourceFile(name);
    const visit = (node) => {
      const syntax = syntaxOf(node).map((key) => `javascript.${key}`);
      for (const key of [...syntax, ...builtInOf(node, program)]) {
        const { line } = file.getLineAndCharacterOfPosition(node.getStart());
        // Partial support for a top-level await: WebKit fails a second import of a waiting module.
        use(key, name, line + 1, key.endsWith(".top_level"));
      }
      ts.forEachChild(node, visit);
    };
    visit(file);
  }
}
