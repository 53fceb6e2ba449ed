import type { Fault } from './finding.ts';
import { runsOnlyAtLoad } from './load-time.ts';
import { type Binding, bindingOf, constantOf, isConst } from './scopes.ts';
import type { SourceFile } from './source-file.ts';
import { callOf, keyOf, memberOn, type Node, nameOf, namesIn, parentOf } from './syntax.ts';

const ARRAY_WRITES = /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin)$/;
/** A vector's `add` may well return a new one. These count on a collection, or where the result is dropped. */
const COLLECTION_WRITES = /^(set|add|delete|clear)$/;
const COLLECTIONS = /^(Weak)?(Map|Set)$/;
/** Methods that give an item of a collection, not a copy. */
const LOOKUPS = /^(get|at|find|findLast|values)$/;
const OBJECT_WRITES = /^(Object\.(assign|definePropert(y|ies))|Reflect\.(set|deleteProperty))$/;

/** Where a tick changes what one file declares at its top level, or uses a generator outside the world. */
export function lintModuleState(file: SourceFile): Fault[] {
  const generators = [...file.topLevel.values()].flatMap(callsOfCreateRandom);
  const faults = generators.filter((call) => !runsOnlyAtLoad(call)).map((call) => cosmetic(call));
  for (const binding of file.topLevel.values()) {
    const { declaration, uses } = binding;
    if (declaration.type.startsWith('Import')) continue;
    const isGenerator = 'init' in declaration && generators.some((call) => call === declaration.init);
    const suspects = isGenerator
      ? uses
      : uses.flatMap((use) => (isWritten(use) ? use : writesIn(use, binding)));
    for (const node of suspects.filter((it) => !runsOnlyAtLoad(it))) {
      faults.push({ ...(isGenerator ? cosmetic(node, binding.name) : mutation(node, binding)), declaration });
    }
  }
  return faults;
}

const cosmetic = (node: Node, name = 'createRandom'): Fault => ({
  node,
  rule: 'cosmetic-random',
  message: `${name} is a generator outside the world, so a rollback or a rejoin does not restore it.`,
  replacement: 'Use world.random.',
});

const mutation = (node: Node, { name }: Binding): Fault => ({
  node,
  rule: 'module-state',
  message: `${name} is changed here and lives outside the world, so a rollback or a rejoin does not restore it.`,
  replacement:
    'Keep it in a singleton or a component. If it can never change a result, allow it with a comment.',
});

function callsOfCreateRandom({ declaration, uses }: Binding): Node[] {
  const statement = parentOf(declaration);
  if (statement.type !== 'ImportDeclaration' || statement.source.value !== 'tickwork/sim') return [];
  const isIt = declaration.type === 'ImportSpecifier' && nameOf(declaration.imported) === 'createRandom';
  const callees = isIt ? uses : uses.map(parentOf).filter((it) => keyOf(it) === 'createRandom');
  return callees.flatMap((callee) => callOf(callee) ?? []);
}

/** The places that change the inside of a value, through its members and the constants that name them. */
function writesIn(value: Node, root: Binding): Node[] {
  const member = memberOn(value);
  if (!member) {
    if (isTargetOfObjectWrite(value)) return [value];
    return aliasesOf(value).flatMap(({ uses }) => uses.flatMap((use) => writesIn(use, root)));
  }
  if (isWritten(member)) return [member];
  const call = callOf(member);
  if (!call) return writesIn(member, root);
  const method = keyOf(member) ?? '';
  const isForEffect = parentOf(call).type === 'ExpressionStatement' || isCollection(root);
  if (ARRAY_WRITES.test(method) || (isForEffect && COLLECTION_WRITES.test(method))) return [member];
  return LOOKUPS.test(method) ? writesIn(call, root) : [];
}

function isWritten(node: Node): boolean {
  const parent = parentOf(node);
  switch (parent.type) {
    case 'AssignmentExpression':
    case 'AssignmentPattern':
    case 'ForInStatement':
    case 'ForOfStatement':
      return parent.left === node;
    case 'UnaryExpression':
      return parent.operator === 'delete';
    case 'Property':
      return parent.value === node && parentOf(parent).type === 'ObjectPattern';
    default:
      return /^(UpdateExpression|ArrayPattern|RestElement)$/.test(parent.type);
  }
}

function isTargetOfObjectWrite(node: Node): boolean {
  const call = parentOf(node);
  if (call.type !== 'CallExpression' || call.arguments[0] !== node) return false;
  const { callee } = call;
  return (
    callee.type === 'MemberExpression' && OBJECT_WRITES.test(`${nameOf(callee.object)}.${keyOf(callee)}`)
  );
}

/** The constants that name a value or its parts: `const unit = value`, or `for (const unit of value)`. */
function aliasesOf(value: Node): Binding[] {
  const parent = parentOf(value);
  const head = parent.type === 'ForOfStatement' ? parent.left : parent;
  const holder = head.type === 'VariableDeclaration' ? head.declarations[0] : head;
  if (holder.type !== 'VariableDeclarator' || !isConst(holder)) return [];
  // A rest is a copy, and a top-level constant is followed in its own right.
  const ids = namesIn(holder.id).filter((id) => parentOf(id).type !== 'RestElement');
  return ids.flatMap((id) => bindingOf(id) ?? []).filter(({ isTopLevel }) => !isTopLevel);
}

function isCollection(binding: Binding): boolean {
  const value = constantOf(binding);
  return value?.type === 'NewExpression' && COLLECTIONS.test(nameOf(value.callee));
}
