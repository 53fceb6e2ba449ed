import { type ParseResult, parseSync } from 'vite';
import { bindingOf, resolveScopes, type Scopes } from './scopes.ts';
import { flatten, type Node, nameOf, stringOf } from './syntax.ts';

/** An `import`, `export from`, `import()` or `require()` that is still there at run time. */
export interface Import {
  readonly node: Node;
  readonly specifier: string;
  /** Set once the file has been found and read. */
  target?: SourceFile;
}

export interface SourceFile extends Scopes {
  readonly path: string;
  readonly text: string;
  /** The program comes first. */
  readonly nodes: readonly Node[];
  readonly comments: ParseResult['comments'];
  readonly imports: readonly Import[];
  readonly syntaxErrors: readonly { message: string; offset: number }[];
  readonly isInPackage: boolean;
}

/** Parses the source as it was written, types and all, so that every offset is true. */
export function parseFile(path: string, text: string, isInPackage = false): SourceFile {
  const { program, comments, errors } = parseSync(path, text, {
    sourceType: isInPackage ? 'unambiguous' : 'module',
    lang: path.endsWith('.html') ? 'js' : undefined,
  });
  const nodes = flatten(program);
  const scopes = resolveScopes(nodes);
  const imports: Import[] = [];
  for (const node of nodes) {
    const specifier = specifierOf(node);
    if (specifier !== undefined) imports.push({ node, specifier });
  }
  const syntaxErrors = errors.map(({ message, labels }) => ({ message, offset: labels[0]?.start ?? 0 }));
  return { ...scopes, path, text, nodes, comments, imports, syntaxErrors, isInPackage };
}

function specifierOf(node: Node): string | undefined {
  switch (node.type) {
    case 'ImportDeclaration': {
      // A name that only types mention has no uses, with or without the word `type`.
      const isUsed = node.specifiers.some(({ local }) => bindingOf(local)?.uses.length);
      return isUsed || node.specifiers.length === 0 ? node.source.value : undefined;
    }
    case 'ExportNamedDeclaration':
      return node.specifiers.some((it) => it.exportKind !== 'type') ? node.source?.value : undefined;
    case 'ExportAllDeclaration':
    case 'ImportExpression':
      return stringOf(node.source);
    case 'CallExpression': {
      const isRequire = nameOf(node.callee) === 'require' && !bindingOf(node.callee);
      return isRequire ? stringOf(node.arguments[0]) : undefined;
    }
    default:
      return undefined;
  }
}

export function positionOf({ text }: SourceFile, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}
