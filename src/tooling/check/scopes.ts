import { enclosing, isFunction, type Node, nameOf, namesIn, parentOf } from './syntax.ts';

/** A declared name. */
export interface Binding {
  readonly name: string;
  /** The node that holds the name: a declarator, a function, a class, an import's specifier. */
  readonly declaration: Node;
  readonly isTopLevel: boolean;
  readonly uses: Node[];
}

export interface Scopes {
  readonly topLevel: ReadonlyMap<string, Binding>;
  /** The identifiers that nothing in the file declares. */
  readonly globals: readonly Node[];
}

const BLOCKS = /^(BlockStatement|StaticBlock|SwitchStatement|For(In|Of)?Statement|TSModuleBlock)$/;
const bindings = new WeakMap<Node, Binding>();

/** What an identifier declares or refers to. */
export const bindingOf = (node: Node): Binding | undefined => bindings.get(node);

export function addUse(binding: Binding, use: Node): void {
  binding.uses.push(use);
  bindings.set(use, binding);
}

/** The expression that a `const` stands for. */
export function constantOf(binding: Binding | undefined): Node | undefined {
  const declaration = binding?.declaration;
  if (declaration?.type === 'ExportDefaultDeclaration') return declaration.declaration;
  if (declaration?.type !== 'VariableDeclarator' || declaration.id.type !== 'Identifier') return undefined;
  return isConst(declaration) ? (declaration.init ?? undefined) : undefined;
}

export function isConst(declarator: Node): boolean {
  const statement = parentOf(declarator);
  return statement.type === 'VariableDeclaration' && statement.kind === 'const';
}

/** Ties each identifier in a file to its declaration. */
export function resolveScopes(nodes: readonly Node[]): Scopes {
  const scopes = new Map<Node, Map<string, Binding>>();
  for (const declaration of nodes) {
    for (const [id, scope] of declaredBy(declaration)) {
      const names = scopes.get(scope) ?? new Map<string, Binding>();
      const name = nameOf(id) || 'default';
      const binding = names.get(name) ?? { name, declaration, isTopLevel: !scope.parent, uses: [] };
      scopes.set(scope, names.set(name, binding));
      bindings.set(id, binding);
    }
  }
  const globals: Node[] = [];
  for (const node of nodes) {
    if (!isReference(node)) continue;
    const name = nameOf(node);
    const binding = scopes.get(enclosing(node, (it) => scopes.get(it)?.has(name) === true))?.get(name);
    if (binding) addUse(binding, node);
    else globals.push(node);
  }
  return { topLevel: scopes.get(nodes[0]) ?? new Map(), globals };
}

type Declared = [id: Node, scope: Node][];

function declaredBy(node: Node): Declared {
  const within = (scope: Node, ...patterns: (Node | null)[]): Declared =>
    patterns.flatMap(namesIn).map((id) => [id, scope]);
  switch (node.type) {
    case 'VariableDeclarator': {
      const statement = parentOf(node);
      const isHoisted = statement.type === 'VariableDeclaration' && statement.kind === 'var';
      return within(enclosing(node, isHoisted ? isFunctionBody : isBlock), node.id);
    }
    case 'FunctionDeclaration':
      return [...within(enclosing(node, isBlock), node.id), ...within(node, ...node.params)];
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return within(node, ...node.params, node.id);
    case 'ClassDeclaration':
    case 'TSEnumDeclaration':
    case 'TSModuleDeclaration':
    case 'TSImportEqualsDeclaration':
      return within(enclosing(node, isBlock), node.id);
    case 'ClassExpression':
      return within(node, node.id);
    case 'TSEnumMember':
      return within(parentOf(node), node.id);
    case 'ExportDefaultDeclaration':
      return /Declaration$|^Identifier$/.test(node.declaration.type) ? [] : [[node, parentOf(node)]];
    case 'CatchClause':
      return within(node, node.param);
    case 'ImportSpecifier':
    case 'ImportDefaultSpecifier':
    case 'ImportNamespaceSpecifier':
      return within(enclosing(node, isBlock), node.local);
    default:
      return [];
  }
}

const isBlock = (node: Node): boolean => BLOCKS.test(node.type);
const isFunctionBody = (node: Node): boolean =>
  isBlock(node) && (node.type === 'StaticBlock' || isFunction(parentOf(node)));

function isReference(node: Node): boolean {
  const parent = parentOf(node);
  if (node.type === 'JSXIdentifier') {
    if (parent.type === 'JSXMemberExpression') return parent.object === node;
    return parent.type === 'JSXOpeningElement' && /^[^a-z]/.test(node.name);
  }
  if (node.type !== 'Identifier' || bindings.has(node)) return false;
  if (parent.type === 'MemberExpression') return parent.object === node || parent.computed;
  if (parent.type === 'ExportSpecifier') {
    const statement = parentOf(parent);
    return parent.local === node && 'source' in statement && !statement.source;
  }
  if ('key' in parent && parent.key === node) return 'computed' in parent && parent.computed;
  return !('label' in parent || /^(ImportSpecifier|ExportAllDeclaration|MetaProperty)$/.test(parent.type));
}
