import { addUse, type Binding, bindingOf } from './scopes.ts';
import type { SourceFile } from './source-file.ts';
import { keyOf, memberOn, type Node, nameOf, namesIn, parentOf } from './syntax.ts';

type Exports = Map<string, Binding | undefined>;

/** Makes each use of an imported name a use of the binding that it stands for, in whichever file. */
export function linkImports(files: readonly SourceFile[]): void {
  const linker = new Linker();
  linker.handOnGame(files[0]);
  for (const file of files) {
    for (const binding of file.topLevel.values()) linker.link(file, binding);
    for (const { node } of file.imports) {
      const isWhole = node.type === 'ExportAllDeclaration' ? node.exported : node.type.endsWith('Expression');
      if (isWhole) linker.handOn(file, node);
    }
  }
}

class Linker {
  private readonly known = new Map<SourceFile, Exports>();

  link(file: SourceFile, binding: Binding): void {
    const { declaration, uses } = binding;
    if (declaration.type !== 'ImportNamespaceSpecifier') {
      const origin = this.originOf(file, binding);
      if (origin && origin !== binding) for (const use of uses) addUse(origin, use);
      return;
    }
    const exports = this.importedBy(file, parentOf(declaration));
    for (const use of uses) {
      const member = memberOn(use);
      const origin = member && exports.get(keyOf(member) ?? '');
      if (origin) addUse(origin, member);
      else this.handOn(file, parentOf(declaration));
    }
  }

  /** A module that is handed on whole, as in `systems: { ...all }`, may have any of its exports used. */
  handOn(file: SourceFile, statement: Node): void {
    for (const binding of this.importedBy(file, statement).values()) binding?.uses.push(statement);
  }

  /** The engine uses the default export of the rules' entry, which may come straight from a package. */
  handOnGame(entry: SourceFile): void {
    const statement = entry.nodes[1];
    this.exportsOf(entry).get('default')?.uses.push(statement);
  }

  private originOf(file: SourceFile, binding: Binding | undefined): Binding | undefined {
    const specifier = binding?.declaration;
    if (specifier?.type !== 'ImportSpecifier' && specifier?.type !== 'ImportDefaultSpecifier') return binding;
    const name = specifier.type === 'ImportSpecifier' ? nameOf(specifier.imported) : 'default';
    return this.importedBy(file, parentOf(specifier)).get(name);
  }

  private importedBy(file: SourceFile, statement: Node): Exports {
    const target = file.imports.find(({ node }) => node === statement)?.target;
    return target ? this.exportsOf(target) : new Map();
  }

  private exportsOf(file: SourceFile): Exports {
    const known = this.known.get(file);
    if (known) return known;
    const exports: Exports = new Map();
    // Known before it is filled, so that a cycle of imports ends.
    this.known.set(file, exports);
    for (const node of file.nodes) {
      for (const [name, binding] of this.exportedBy(file, node)) {
        if (node.type !== 'ExportAllDeclaration' || !exports.has(name)) exports.set(name, binding);
      }
    }
    return exports;
  }

  private exportedBy(file: SourceFile, node: Node): [string, Binding | undefined][] {
    const local = (id: Node): Binding | undefined => this.originOf(file, file.topLevel.get(nameOf(id)));
    switch (node.type) {
      case 'ExportAllDeclaration':
        return node.exported ? [] : [...this.importedBy(file, node)];
      case 'ExportDefaultDeclaration':
        return [['default', bindingOf(node) ?? local(declaredIds(node.declaration)[0] ?? node.declaration)]];
      case 'ExportNamedDeclaration':
        if (node.declaration) return declaredIds(node.declaration).map((id) => [nameOf(id), bindingOf(id)]);
        return node.specifiers.map((it) => [
          nameOf(it.exported),
          node.source ? this.importedBy(file, node).get(nameOf(it.local)) : local(it.local),
        ]);
      default:
        return [];
    }
  }
}

function declaredIds(declaration: Node): Node[] {
  if (declaration.type === 'VariableDeclaration') return declaration.declarations.flatMap(declaredIds);
  return 'id' in declaration ? namesIn(declaration.id) : [];
}
