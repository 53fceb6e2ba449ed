import type { Advice, Fault } from './finding.ts';
import { type Binding, bindingOf } from './scopes.ts';
import type { SourceFile } from './source-file.ts';
import { keyOf, memberOn, type Node, nameOf, parentOf } from './syntax.ts';

const GLOBAL_OBJECT = /^(globalThis|window|self|global)\./;

/** Given a path such as `Math.sin`, and where it is written. A path that ends in `.*` could be any member. */
export type Judge = (path: string, node: Node) => Advice | undefined;

/**
 * Follows each global through members, aliases and destructuring, and reports the first step that the judge
 * refuses. So `const { Math: M } = globalThis; M['sin']` is `Math.sin`, and a parameter called `Math` is nothing.
 */
export function findGlobals(file: SourceFile, judge: Judge): Fault[] {
  const faults: Fault[] = [];
  const followed = new Set<Binding>();
  const join = (path: string, key = '*'): string => `${path}.${key}`.replace(GLOBAL_OBJECT, '');
  const refuses = (path: string, node: Node): boolean => {
    const advice = judge(path, node);
    if (advice) faults.push({ ...advice, node });
    return advice !== undefined;
  };

  function follow(path: string, node: Node): void {
    if (refuses(path, node)) return;
    const [member, target] = [memberOn(node), targetOf(node)];
    if (member) follow(join(path, keyOf(member)), member);
    else if (target) bind(path, target);
    else if (isHandedOn(node)) refuses(join(path), node);
  }

  function bind(path: string, target: Node): void {
    if (target.type === 'AssignmentPattern') bind(path, target.left);
    else if (target.type !== 'ObjectPattern') alias(path, target);
    else {
      for (const property of target.properties) {
        const inner = join(path, keyOf(property));
        if (!refuses(inner, property) && property.type === 'Property') bind(inner, property.value);
      }
    }
  }

  function alias(path: string, target: Node): void {
    const binding = bindingOf(target);
    if (!binding || isExported(binding)) refuses(join(path), target);
    if (!binding || followed.has(binding)) return;
    followed.add(binding);
    for (const use of binding.uses) if (use !== target) follow(path, use);
  }

  for (const node of file.globals) follow(nameOf(node), node);
  return faults;
}

/** The name or pattern that a value is given to. */
function targetOf(value: Node): Node | undefined {
  const parent = parentOf(value);
  if (parent.type === 'VariableDeclarator') return parent.id;
  const isAssignment = parent.type === 'AssignmentExpression' || parent.type === 'AssignmentPattern';
  return isAssignment && parent.right === value ? parent.left : undefined;
}

/** Whether a value goes where it cannot be followed, and is not only tested, as in `typeof Math`. */
const isHandedOn = (node: Node): boolean => !/^(Unary|Binary)Expression$/.test(parentOf(node).type);

const isExported = ({ declaration }: Binding): boolean =>
  declaration.parent?.parent?.type === 'ExportNamedDeclaration';
