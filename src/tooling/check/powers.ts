import { bindingOf, constantOf } from './scopes.ts';
import type { Node } from './syntax.ts';

/** Below this a power of two is subnormal, where engines have disagreed. */
const MAX_EXPONENT = 1022;
/** Ends a chain of constants that refers to itself. */
const MAX_DEPTH = 16;

const OPERATORS: Record<string, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
};

/**
 * Whether a power has nothing to round, and so nothing to disagree on: one of BigInts, or of whole constants
 * that gives a power of two or a safe integer. `10 ** -3` and `10 ** 308` have differed between engines.
 */
export function isExactPower(baseNode: Node | undefined, exponentNode: Node | undefined): boolean {
  const [base, exponent] = [valueOfNode(baseNode), valueOfNode(exponentNode)];
  if (typeof base === 'bigint' || typeof exponent === 'bigint') return true;
  if (!Number.isInteger(base) || !Number.isInteger(exponent) || Math.abs(exponent) > MAX_EXPONENT)
    return false;
  return base === 2 || (exponent >= 0 && Number.isSafeInteger(base ** exponent));
}

export function powerReplacement(exponentNode: Node | undefined): string {
  const exponent = valueOfNode(exponentNode);
  if (exponent === 2) return 'Multiply: x * x.';
  return exponent === 0.5 ? 'Use Math.sqrt.' : 'Use math.pow from tickwork/sim.';
}

/** NaN for what is not a constant. */
function valueOfNode(node: Node | undefined, depth = 0): number | bigint {
  if (!node || depth > MAX_DEPTH) return Number.NaN;
  const inner = (part: Node): number => Number(valueOfNode(part, depth + 1));
  if (node.type === 'Literal') {
    return typeof node.value === 'number' || typeof node.value === 'bigint' ? node.value : Number.NaN;
  }
  if (node.type === 'UnaryExpression' && node.operator === '-') return -inner(node.argument);
  if (node.type === 'BinaryExpression' && node.operator in OPERATORS) {
    return OPERATORS[node.operator](inner(node.left), inner(node.right));
  }
  return valueOfNode(constantOf(bindingOf(node)), depth + 1);
}
