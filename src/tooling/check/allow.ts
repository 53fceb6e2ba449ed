import { positionOf, type SourceFile } from './source-file.ts';

const ALLOW = /^[\s*]*tickwork-allow\b(?:\s*:(.*))?/s;

/** The comments that say `tickwork-allow`. One covers its own line, or the next if it stands alone. */
export function allowancesIn(file: SourceFile): { offset: number; line: number; hasReason: boolean }[] {
  return file.comments.flatMap(({ value, start, end }) => {
    const match = ALLOW.exec(value);
    if (!match) return [];
    const before = file.text.slice(file.text.lastIndexOf('\n', start) + 1, start);
    // In JSX a comment needs braces.
    const standsAlone = /^\s*\{?$/.test(before);
    const line = positionOf(file, end).line + (standsAlone ? 1 : 0);
    return { offset: start, line, hasReason: /[\p{Letter}\d]/u.test(match[1] ?? '') };
  });
}

export function isAllowed(file: SourceFile, offset: number): boolean {
  return allowancesIn(file).some(
    ({ line, hasReason }) => hasReason && line === positionOf(file, offset).line,
  );
}
