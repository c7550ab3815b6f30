/** What the statistics work on: one response and any number of categorical factors, by column. */

export interface Factor {
  name: string;
  /** Every level occurs in at least one row. */
  levels: string[];
  /** Each row's index into `levels`. */
  codes: Int32Array;
}

export interface Table {
  response: { name: string; values: Float64Array };
  factors: Factor[];
}

/** Rows split into groups: the combinations of some factors' levels that occur. */
export interface Grouping {
  /** Each row's group. */
  codes: Int32Array;
  /** Each group's first row, from which its levels can be read. */
  firstRows: number[];
}

/** Levels come in the order of `compare`, or else of their first appearance. */
export function factorOf(
  name: string,
  labels: readonly string[],
  compare?: (a: string, b: string) => number,
): Factor {
  const levels = [...new Set(labels)];
  if (compare) levels.sort(compare);
  const codeOf = new Map(levels.map((level, code) => [level, code]));
  return { name, levels, codes: new Int32Array(labels.map((label) => codeOf.get(label)!)) };
}

export function levelAt({ levels, codes }: Factor, row: number): string {
  return levels[codes[row]!]!;
}

/** The factor in a table of these rows alone, which between them must hold every level. */
export function atRows(factor: Factor, rows: number[]): Factor {
  return { ...factor, codes: Int32Array.from(rows, (row) => factor.codes[row]!) };
}

/** Groups come in the order of the first factor's levels, then the second's, and so on. */
export function groupRows(factors: readonly Factor[], rowCount: number): Grouping {
  const codes = new Int32Array(rowCount);
  let groupCount = Math.min(1, rowCount);
  for (const { codes: own, levels } of factors) {
    // Groups are numbered as they are met, then renumbered in order.
    const met = new Map<number, number>();
    for (let row = 0; row < rowCount; row++) {
      const key = codes[row]! * levels.length + own[row]!;
      let code = met.get(key);
      if (code === undefined) met.set(key, (code = met.size));
      codes[row] = code;
    }
    const place = new Int32Array(met.size);
    Float64Array.from(met.keys())
      .sort()
      .forEach((key, index) => (place[met.get(key)!] = index));
    for (let row = 0; row < rowCount; row++) codes[row] = place[codes[row]!]!;
    groupCount = met.size;
  }
  const firstRows = new Array<number>(groupCount);
  for (let row = rowCount - 1; row >= 0; row--) firstRows[codes[row]!] = row;
  return { codes, firstRows };
}

export function splitValues(values: ArrayLike<number>, { codes, firstRows }: Grouping): number[][] {
  const groups = firstRows.map((): number[] => []);
  codes.forEach((code, row) => groups[code]!.push(values[row]!));
  return groups;
}
