import type { Node } from './syntax.ts';

export interface Advice {
  /** A short name for the kind of fault, such as `inexact-math`. */
  rule: string;
  message: string;
  /** What to write instead. */
  replacement: string;
}

/** A fault at a place in the source. Lines and columns count from 1. */
export interface Finding extends Advice {
  /** From the game's folder, with `/`. */
  file: string;
  line: number;
  column: number;
}

/** A finding before it has been given its line, or been allowed by a comment. */
export interface Fault extends Advice {
  node: Node;
  /** A comment here allows the fault too, so that one reason covers every write to a cache. */
  declaration?: Node;
}

export const describeFinding = (it: Finding): string =>
  `${it.file}:${it.line}:${it.column}  ${it.rule}\n  ${it.message}\n  ${it.replacement}`;
