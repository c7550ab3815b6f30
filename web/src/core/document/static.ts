/** A Document for the outputs that a reader cannot operate: the report, the terminal and Markdown. */
import {
  contentsOf,
  documentOf,
  EVERY_OUTPUT,
  isKind,
  sectionOf,
  type Block,
  type Parts,
} from './blocks.ts';
import type { Choice, Document, Finding, Leaf, Section } from './blocks.ts';
import type { Figure } from './model.ts';

function optionsOf({ options: [first, ...others] }: Choice): Document {
  if (others.length === 0 && !first!.foldedIn) return first!.blocks;
  const folded = others.map((option) =>
    sectionOf(option.title, () => option.blocks, { foldedIn: EVERY_OUTPUT }),
  );
  return [first!, ...folded];
}

/** One level of it, with slots and choices replaced by what they hold. */
export function withoutControls(document: Document): (Leaf | Section | Finding)[] {
  return document.flatMap((block) => {
    if (isKind(block, 'slot')) return withoutControls(block.blocks);
    return isKind(block, 'choice') ? withoutControls(optionsOf(block)) : [block];
  });
}

export type TextBlock = Exclude<Leaf, Figure> | { kind: 'heading'; text: string; depth: number };

/** Which sections are wanted, of those that a summary leaves out. */
export type Details = boolean | string[];

function isWanted({ foldedIn = [], id = '' }: Section, details: Details): boolean {
  if (!foldedIn.includes('summary')) return true;
  return Array.isArray(details) ? details.includes(id) : details;
}

/** Whether figures that stand beside this block would only repeat it. */
function givesNumbers(block: Block): boolean {
  return isKind(block, 'table') || (isKind(block, 'section') && block.id !== undefined);
}

/** Text cannot hold a figure, so where there is no table it gives the figures' numbers. */
export function asText(parts: Parts, details: Details): TextBlock[] {
  const document = documentOf(parts);
  function textOf(blocks: Document, hasTables: boolean, level: number): TextBlock[] {
    return withoutControls(blocks).flatMap((block): TextBlock[] => {
      if (isKind(block, 'xy', 'bars')) return hasTables ? [] : [block.table];
      if (isKind(block, 'finding')) return [block.text, ...textOf(block.blocks, hasTables, level)];
      if (!isKind(block, 'section')) return [block];
      if (!isWanted(block, details)) return [];
      const isTabled = (level > 0 && hasTables) || contentsOf(block).tables.length > 0;
      const own = textOf(block.blocks, isTabled, level + 1);
      return own.length > 0 ? [{ kind: 'heading', text: block.title, depth: level }, ...own] : [];
    });
  }
  return textOf(document, document.some(givesNumbers), 0);
}
