/** Text in an SVG. With no DOM to measure it, its width is estimated, on the generous side. */
import { FONT_PX, GAP_PX, shortened, type Caption } from '#core/document/layout.ts';
import { markup, printable, type Markup } from '#core/format/markup.ts';

function characterEms(character: string): number {
  if (/[ilj.,:;'|! ()·]/.test(character)) return 0.32;
  if (/[A-Zmw%@]/.test(character)) return 0.76;
  return character.codePointAt(0)! >= 0x2e80 ? 1.1 : 0.57;
}

export function textPx(text: string): number {
  return [...text].reduce((ems, character) => ems + characterEms(character), 0) * FONT_PX;
}

export function wrapped(text: string, roomPx: number): string[] {
  const lines: string[] = [];
  for (const word of printable(text).split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textPx(longer) <= roomPx) lines[lines.length - 1] = longer;
    else lines.push(shortened(word, roomPx, textPx));
  }
  return lines;
}

/** From the middle of a line down to its baseline. */
const DROP_PX = FONT_PX * 0.35;

/** `y` is the middle of the line, and `degrees` turns it anticlockwise about its anchor. */
export function textAt(x: number, y: number, text: string, anchor = 'start', degrees = 0): Markup {
  const turn = degrees !== 0 && markup` transform="rotate(${-degrees} ${x} ${y})"`;
  return markup`<text x="${x}" y="${y + DROP_PX}" text-anchor="${anchor}"${turn}>${printable(text)}</text>`;
}

/** The value runs on from the name, so that they stay apart in a font wider than was estimated. */
export function captionText({ at: [x, y], name, namePx, squeezed, value }: Caption): Markup {
  const lengthPx = namePx + GAP_PX + textPx(value);
  const fit = squeezed && markup` textLength="${lengthPx}" lengthAdjust="spacingAndGlyphs"`;
  return markup`<text x="${x}" y="${y + DROP_PX}"${fit}>${printable(name)}<tspan dx="${GAP_PX}" font-weight="bold">${value}</tspan></text>`;
}
