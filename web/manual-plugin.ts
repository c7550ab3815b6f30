/** Turns `docs/NAME.md` into a page of the site's manual, with its links leading to other such pages. */
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { htmlEscape } from 'escape-goat';
import GithubSlugger from 'github-slugger';
import { Marked, Renderer } from 'marked';
import type { Plugin } from 'vite';
import type { ManualPage } from '#features/manual/manual-page.ts';

const SUFFIX = '?manual';
const LINK_TO_DOC = /^(?:docs\/)?(?:([\w-]+)\.md)?(?:#(.+))?$/;

/** Of the README, only its table of the manual's pages is shown. */
export function manualPage(path: string): ManualPage {
  const name = basename(path, '.md');
  const whole = readFileSync(path, 'utf8');
  const markdown = name === 'README' ? /^#(# Manual\n[^]*?)^## /m.exec(whole)![1]! : whole;
  const slugger = new GithubSlugger();
  const page: ManualPage = { title: '', headings: [], html: '' };
  const marked = new Marked({
    renderer: {
      heading({ tokens, depth }) {
        const text = this.parser.parseInline(tokens, this.parser.textRenderer);
        if (depth === 1) return ((page.title = text), '');
        const id = slugger.slug(text);
        if (depth === 2) page.headings.push({ id, text });
        return `<h${depth} id="${id}" tabindex="-1">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        if (/^https?:/.test(href))
          return `<a href="${htmlEscape(href)}" rel="noreferrer">${text}</a>`;
        const match = LINK_TO_DOC.exec(href);
        // The site does not hold the rest of the repository.
        if (!match)
          return `${text} (<code>${htmlEscape(href.replace('../', ''))}</code> in the source code)`;
        const [, target = name, heading] = match;
        return `<a href="#/manual/${target}${heading ? `?at=${heading}` : ''}">${text}</a>`;
      },
      table(token) {
        return `<div class="scroller" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`;
      },
    },
  });
  page.html = marked.parse(markdown, { async: false });
  return page;
}

export const manual: Plugin = {
  name: 'cipherbench-manual',
  load(id) {
    if (!id.endsWith(SUFFIX)) return undefined;
    const path = id.slice(0, -SUFFIX.length);
    this.addWatchFile(path);
    return `export default ${JSON.stringify(manualPage(path))};`;
  },
};
