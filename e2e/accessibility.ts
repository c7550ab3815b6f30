/** Runs axe in a page. It is loaded once for each document, as loading costs more than a scan. */
import type { Page } from '@playwright/test';
import axe from 'axe-core';

const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/**
 * Text whose ancestors are of the same kinds, in the same colours and type, passes or fails alike. So
 * this marks only the first element of each look, which spares axe most of a long page.
 */
function markNewLooks(): number {
  const seen: Set<string> = (window.seenLooks ??= new Set());
  const looks = new Map<Element | null, string>([[null, '']]);
  let count = 0;
  for (const element of document.querySelectorAll('*')) {
    const style = getComputedStyle(element);
    const own = [element.tagName, style.color, style.background, style.opacity, style.font];
    const look = [looks.get(element.parentElement), ...own, style.textDecoration].join();
    looks.set(element, look);
    const hasText = [...element.childNodes].some(
      (node) => node instanceof Text && node.data.trim(),
    );
    const isNew =
      (hasText || element.matches('input, select, textarea')) &&
      element.checkVisibility() &&
      !seen.has(look);
    element.toggleAttribute('data-new-look', isNew);
    if (!isNew) continue;
    seen.add(look);
    count++;
  }
  return count;
}

/** Each violation as its impact, its rule and the element at fault. */
export async function axeFindings(
  page: Page,
  { onlyColours = false, ...options } = {},
): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source};0`);
  const scan = (context: string, options: object) =>
    page.evaluate(
      async ([context, options]) => {
        const { violations } = await window.axe.run(context, {
          ...options,
          resultTypes: ['violations'],
        });
        return violations.flatMap(({ impact, id, nodes }) =>
          nodes.map(({ html }) => `${impact} ${id}: ${html.slice(0, 200)}`),
        );
      },
      [context, options],
    );
  const rules = Object.fromEntries(COLOUR_RULES.map((id) => [id, { enabled: false }]));
  const findings = onlyColours ? [] : await scan('html', { ...options, rules });
  if ((await page.evaluate(markNewLooks)) === 0) return findings;
  return [...findings, ...(await scan('[data-new-look]', { runOnly: COLOUR_RULES }))];
}
