import { bindingOf } from './scopes.ts';
import { enclosing, isExport, type Node } from './syntax.ts';

const DECLARATIONS = /^(FunctionDeclaration|ClassDeclaration|VariableDeclarator)$/;

/**
 * False for code in a top-level declaration that nothing uses, or only other such declarations do. One function
 * of a library can then be imported without answering for the rest. In doubt, code is reached.
 */
export function isReached(node: Node, seen: Set<Node> = new Set()): boolean {
  const holder = enclosing(node, (it) => topLevelUses(it) !== undefined);
  if (seen.has(holder)) return false;
  seen.add(holder);
  return topLevelUses(holder)?.some((use) => !isExport(use) && isReached(use, seen)) ?? true;
}

function topLevelUses(node: Node): Node[] | undefined {
  const binding = DECLARATIONS.test(node.type) && 'id' in node && node.id ? bindingOf(node.id) : undefined;
  return binding?.isTopLevel ? binding.uses : undefined;
}
