import { type Binding, bindingOf } from './scopes.ts';
import { callOf, enclosing, isExport, isFunction, keyOf, type Node, parentOf } from './syntax.ts';

/** Methods of the language that are done with their callback when they return. */
const CALLS_AT_ONCE =
  /^(map|flatMap|forEach|filter|from|reduce(Right)?|some|every|find(Last)?(Index)?|sort|toSorted|groupBy)$/;

/**
 * Whether code runs only while its module loads: at the top level, or in a function that is only ever called
 * from such code. Every peer loads alike, so that is where content may be built up and drawn at random.
 */
export function runsOnlyAtLoad(node: Node, seen: Set<Node> = new Set()): boolean {
  const owner = enclosing(node, (it) => isFunction(it) || (it.type === 'PropertyDefinition' && !it.static));
  if (!owner.parent || seen.has(owner)) return true;
  seen.add(owner);
  const uses = (nameFor(owner)?.uses ?? [owner]).filter((use) => !isExport(use));
  return uses.length > 0 && uses.every((use) => isCalledThere(use) && runsOnlyAtLoad(use, seen));
}

function nameFor(owner: Node): Binding | undefined {
  const holder = owner.type === 'FunctionDeclaration' ? owner : parentOf(owner);
  const isNamed = holder.type === 'FunctionDeclaration' || holder.type === 'VariableDeclarator';
  return isNamed && holder.id ? bindingOf(holder.id) : undefined;
}

function isCalledThere(use: Node): boolean {
  const parent = parentOf(use);
  if (callOf(use)) return true;
  return parent.type === 'CallExpression' && CALLS_AT_ONCE.test(keyOf(parent.callee) ?? '');
}
