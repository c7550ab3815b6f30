/** A Document is what a reader is told of one result. It is composed once, and each output only draws it. */
import type { DataTable, Section } from './model.ts';

export type Block =
  | { kind: 'heading' | 'finding' | 'paragraph' | 'warning'; text: string }
  | { kind: 'list'; lead?: string; items: string[] }
  /** In a narrow output, `isFoldable` lets a column that never changes move into the title. */
  | { kind: 'table'; table: DataTable; isFoldable?: boolean }
  | { kind: 'code'; name?: string; code: string };

export type Document = Block[];

/** Takes a missing text as none, so that an optional sentence needs no test where it is placed. */
export function textBlocks(
  kind: 'heading' | 'finding' | 'paragraph' | 'warning',
  ...texts: (string | null | undefined)[]
): Block[] {
  return texts.flatMap((text) => (text ? [{ kind, text }] : []));
}

export function tableBlocks(tables: DataTable[], isFoldable = false): Block[] {
  return tables.map((table) => ({ kind: 'table', table, isFoldable }));
}

/** Text cannot hold a figure, so a section with no tables gives its figures' numbers. */
export function sectionBlocks({ title, paragraphs, figures, tables }: Section): Block[] {
  return [
    ...textBlocks('heading', title),
    ...textBlocks('paragraph', ...paragraphs),
    ...tableBlocks(tables.length > 0 ? tables : figures.map(({ table }) => table)),
  ];
}

/** The usual shape of a result: its finding, and then the sections that bear it out. */
export function resultDocument({
  finding,
  sections,
}: {
  finding: string;
  sections: Section[];
}): Document {
  return [...textBlocks('finding', finding), ...sections.flatMap(sectionBlocks)];
}
