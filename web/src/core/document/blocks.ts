/** A Document is what a reader is told of one result. It is composed once, and each output only draws it. */
import type { DataTable, Figure } from './model.ts';

/** The summary is what the terminal prints by default, and what is copied as Markdown. */
export type Output = 'page' | 'report' | 'summary';
export const EVERY_OUTPUT: Output[] = ['page', 'report', 'summary'];

export interface Section {
  kind: 'section';
  title: string;
  blocks: Document;
  /** The page and the report keep it a click away, and a summary leaves it out. */
  foldedIn?: Output[];
  /** The page opens it from a row of links, and keeps this in its address. */
  id?: string;
}

/** The sentence that a result opens with, and the details that go under it. */
export interface Finding {
  kind: 'finding';
  text: string;
  blocks: Document;
  /** What the page puts above it, and what it is called to a screen reader. */
  label?: string;
  name?: string;
}

/** Sections of which the page shows one at a time. The other outputs fold all but the first. */
export interface Choice {
  kind: 'choice';
  legend: string;
  options: Section[];
}

/** Where the page puts something to do. The other outputs draw the slot's own blocks. */
export interface Slot {
  kind: 'slot';
  name: string;
  blocks: Document;
}

/** A string is a paragraph. */
export type Leaf =
  | string
  | DataTable
  | Figure
  /** Small print, which may end with a term that the page explains. */
  | { kind: 'aside'; text: string; term?: { words: string; help: string } }
  | { kind: 'warning'; lines: string[] }
  | { kind: 'list'; lead?: string; items: string[] }
  | { kind: 'link'; text: string; url: string }
  /** Prose that is meant to be pasted elsewhere. Its name follows “Copy”. */
  | { kind: 'passage'; name: string; text: string }
  | { kind: 'code'; name?: string; code: string };

export type Block = Leaf | Section | Finding | Choice | Slot;
export type Document = Block[];

/** Blocks in any nesting, among which an absent one needs no test where it is placed. */
export type Parts = Block | false | null | undefined | Parts[];

export function isKind<Kind extends Exclude<Block, string>['kind']>(
  block: Block | undefined,
  ...kinds: Kind[]
): block is Extract<Block, { kind: Kind }> {
  return typeof block === 'object' && kinds.includes(block.kind as Kind);
}

/** A table with no rows is as good as absent. */
export function documentOf(parts: Parts): Document {
  if (Array.isArray(parts)) return parts.flatMap(documentOf);
  return !parts || (isKind(parts, 'table') && parts.rows.length === 0) ? [] : [parts];
}

/** Parts that are given as a function are composed only if an output draws them. */
export function sectionOf(
  title: string,
  parts: Parts | (() => Parts),
  placing: Pick<Section, 'foldedIn' | 'id'> = {},
): Section {
  let blocks: Document | undefined;
  if (typeof parts !== 'function') blocks = documentOf(parts);
  return {
    kind: 'section',
    title,
    ...placing,
    get blocks() {
      return (blocks ??= documentOf((parts as () => Parts)()));
    },
  };
}

export function findingBlock(text: string, details?: Parts): Finding {
  return { kind: 'finding', text, blocks: documentOf(details) };
}

export function slotOf(name: string, parts?: Parts): Slot {
  return { kind: 'slot', name, blocks: documentOf(parts) };
}

export function choiceOf(legend: string, options: Section[]): Parts {
  return options.length > 0 && { kind: 'choice', legend, options };
}

export function warningOf(lines: string[]): Parts {
  return lines.length > 0 && { kind: 'warning', lines };
}

export function asideOf(text: string | null | undefined): Parts {
  return text && { kind: 'aside', text };
}

/** Everything that it holds, at any depth and in order. */
export function leavesOf(parts: Parts): Leaf[] {
  return documentOf(parts).flatMap((block) => {
    if (isKind(block, 'choice')) return leavesOf(block.options);
    if (isKind(block, 'finding')) return [block.text, ...leavesOf(block.blocks)];
    return isKind(block, 'section', 'slot') ? leavesOf(block.blocks) : [block];
  });
}

export function contentsOf(parts: Parts): {
  paragraphs: string[];
  figures: Figure[];
  tables: DataTable[];
} {
  const leaves = leavesOf(parts);
  return {
    paragraphs: leaves.filter((leaf) => typeof leaf === 'string'),
    figures: leaves.filter((leaf) => isKind(leaf, 'xy', 'bars')),
    tables: leaves.filter((leaf) => isKind(leaf, 'table')),
  };
}
