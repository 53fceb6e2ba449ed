export interface Row {
  case: string;
  unit: string;
  ours: number;
  peer: number;
  peerName: string;
  /** The peer's cost over ours. */
  ratio: number;
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** Takes one cost a round from each side. Ratios are formed within a round, where the machine was the same. */
export function compare(label: Pick<Row, 'case' | 'unit' | 'peerName'>, ours: number[], peer: number[]): Row {
  return {
    case: label.case,
    unit: label.unit,
    ours: median(ours),
    peer: median(peer),
    peerName: label.peerName,
    ratio: median(ours.map((cost, round) => peer[round] / cost)),
  };
}

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 }).format;

/** A Markdown table that also lines up in a terminal. */
export function formatTable(rows: Row[]): string {
  const header = ['Case', 'Unit', 'Tickwork', 'Peer', 'Ratio', 'Against'];
  const body = rows.map((row) => [
    row.case,
    row.unit,
    ...[row.ours, row.peer, row.ratio].map(figure),
    row.peerName,
  ]);
  const widths = header.map((title, column) =>
    Math.max(title.length, ...body.map((it) => it[column].length)),
  );
  return [header, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}
