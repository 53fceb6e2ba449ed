import type { ESTree } from 'vite';

export type Node = ESTree.Node;

/** Nodes that change nothing about the value that they hold. */
const WRAPPERS = new Set([
  'ChainExpression',
  'ParenthesizedExpression',
  'TSAsExpression',
  'TSInstantiationExpression',
  'TSNonNullExpression',
  'TSSatisfiesExpression',
  'TSTypeAssertion',
]);
const TYPE_NODES =
  /^TS(Type|Interface|Declare|Abstract|IndexSignature|ClassImplements|EmptyBody|NamespaceExport)/;
const FUNCTIONS = new Set(['ArrowFunctionExpression', 'FunctionDeclaration', 'FunctionExpression']);

const isNode = (value: unknown): value is Node => typeof (value as Node | null)?.type === 'string';

const isErased = (node: Node): boolean =>
  TYPE_NODES.test(node.type) ||
  ('declare' in node && node.declare === true) ||
  ('importKind' in node && node.importKind === 'type') ||
  ('exportKind' in node && node.exportKind === 'type');

/** Lists the nodes that exist at run time, parents first. It takes the wrappers out, and sets each `parent`. */
export function flatten(program: ESTree.Program): Node[] {
  const nodes: Node[] = [program];
  const adopt = (parent: Node, value: unknown): unknown => {
    if (Array.isArray(value)) return value.map((item) => adopt(parent, item));
    if (!isNode(value)) return value;
    if (WRAPPERS.has(value.type)) return adopt(parent, (value as ESTree.TSAsExpression).expression);
    if (!isErased(value)) nodes.push(Object.assign(value, { parent }));
    return value;
  };
  for (const node of nodes) {
    const fields = node as unknown as Record<string, unknown>;
    for (const key in fields) {
      if (key !== 'parent' && typeof fields[key] === 'object') fields[key] = adopt(node, fields[key]);
    }
  }
  return nodes;
}

/** For any node but the program. */
export const parentOf = (node: Node): Node => node.parent as Node;

export const isFunction = (node: Node): boolean => FUNCTIONS.has(node.type);

/** Whether a use of a name only exports it. The uses that count are those in the files that import it. */
export const isExport = (use: Node): boolean => parentOf(use).type.startsWith('Export');

/** The nearest node around this one that passes the test, or else the program. */
export function enclosing(node: Node, test: (ancestor: Node) => boolean): Node {
  let ancestor = node.parent ?? node;
  while (ancestor.parent && !test(ancestor)) ancestor = ancestor.parent;
  return ancestor;
}

/** The text of `'a'`, or of a template with nothing in it. */
export function stringOf(node: Node | null | undefined): string | undefined {
  if (node?.type === 'Literal') return typeof node.value === 'string' ? node.value : undefined;
  const isPlainTemplate = node?.type === 'TemplateLiteral' && node.expressions.length === 0;
  return isPlainTemplate ? node.quasis[0].value.raw : undefined;
}

/** The `b` of `a.b`, `a['b']` or `{ b: c }`, unless it is known only at run time. */
export function keyOf(node: Node): string | undefined {
  if (node.type !== 'MemberExpression' && node.type !== 'Property') return undefined;
  const key = node.type === 'Property' ? node.key : node.property;
  return key.type === 'Identifier' && !node.computed ? key.name : stringOf(key);
}

/** The `a.b` around an `a`. */
export function memberOn(node: Node): ESTree.MemberExpression | undefined {
  const parent = parentOf(node);
  return parent.type === 'MemberExpression' && parent.object === node ? parent : undefined;
}

/** The `a()` or `new a()` around an `a`. */
export function callOf(node: Node): ESTree.CallExpression | ESTree.NewExpression | undefined {
  const parent = parentOf(node);
  const isCall = parent.type === 'CallExpression' || parent.type === 'NewExpression';
  return isCall && parent.callee === node ? parent : undefined;
}

/** The identifiers that a pattern such as `{ a, b: [c = 1] }` declares. */
export function namesIn(pattern: Node | null): Node[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern];
    case 'ObjectPattern':
      return pattern.properties.flatMap(namesIn);
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'Property':
      return namesIn(pattern.value);
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    case 'TSParameterProperty':
      return namesIn(pattern.parameter);
    default:
      return [];
  }
}

/** The text of an identifier, or of the string that an import or export may have in its place. */
export const nameOf = (node: Node): string => ('name' in node ? `${node.name}` : (stringOf(node) ?? ''));
