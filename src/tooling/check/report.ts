import { relative } from 'node:path';
import { allowancesIn, isAllowed } from './allow.ts';
import type { Advice, Fault, Finding } from './finding.ts';
import { packageOf } from './import-graph.ts';
import { positionOf, type SourceFile } from './source-file.ts';
import { enclosing, type Node } from './syntax.ts';

const NO_REASON: Advice = {
  rule: 'allow',
  message: 'This comment gives no reason, so it allows nothing.',
  replacement: 'Write `// tickwork-allow: ` and why the line is safe.',
};
const IN_PACKAGE = "If your rules never reach this part of the package, allow the package's import.";

/** Lints the files, and gives what no comment allows, in the order of files and lines. */
export function report(
  root: string,
  files: readonly SourceFile[],
  lint: (file: SourceFile) => Fault[],
): Finding[] {
  const byProgram = new Map(files.map((file) => [file.nodes[0], file]));
  const fileOf = (node: Node): SourceFile => byProgram.get(enclosing(node, () => false)) as SourceFile;
  const isExcused = (node: Node | undefined): boolean => !!node && isAllowed(fileOf(node), node.start);
  const findings = new Map<string, Finding>();
  const add = (source: SourceFile, offset: number, { rule, message, replacement }: Advice): void => {
    // Nobody edits a package line by line, so each kind of fault in one is told once.
    const key = `${source.isInPackage ? packageOf(source.path) : `${source.path}:${offset}`} ${message}`;
    if (findings.has(key)) return;
    findings.set(key, {
      file: relative(root, source.path).replaceAll('\\', '/'),
      ...positionOf(source, offset),
      rule,
      message,
      replacement: source.isInPackage ? `${replacement} ${IN_PACKAGE}` : replacement,
    });
  };
  for (const file of files) {
    for (const { offset, message } of file.syntaxErrors) {
      add(file, offset, {
        rule: 'syntax',
        message,
        replacement: 'Mend the syntax, so that this can be read.',
      });
    }
    for (const { offset, hasReason } of allowancesIn(file)) if (!hasReason) add(file, offset, NO_REASON);
    for (const fault of lint(file)) {
      if (!isExcused(fault.node) && !isExcused(fault.declaration))
        add(fileOf(fault.node), fault.node.start, fault);
    }
  }
  return [...findings.values()].sort(
    (a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line || a.column - b.column,
  );
}
