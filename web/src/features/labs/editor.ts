/** CodeMirror, set up for a lab. Tab is left to the browser, so the keyboard can always leave. */
import { completeFromList } from '@codemirror/autocomplete';
import { javascript, javascriptLanguage } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorState, Prec } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { basicSetup, EditorView } from 'codemirror';
import { helpersWith, signatureOf, type SpecialHelper } from './sandbox/helpers.ts';

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent)' },
  { tag: [tags.string, tags.regexp], color: 'var(--good)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--warning)' },
  { tag: tags.comment, color: 'var(--ink-soft)', fontStyle: 'italic' },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: '650' },
]);

const THEME = EditorView.theme({
  '&': {
    border: '1px solid var(--rule-strong)',
    background: 'var(--surface)',
    fontSize: 'var(--text-sm)',
  },
  '&.cm-focused': { outline: '2px solid var(--accent)' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', height: 'clamp(18rem, 56vh, 44rem)' },
  '.cm-gutters, .cm-panels, .cm-tooltip': {
    background: 'var(--sunken)',
    color: 'var(--ink-soft)',
    borderColor: 'var(--rule)',
  },
  '.cm-button, .cm-textfield': { background: 'var(--surface)' },
  '.cm-cursor': { borderColor: 'var(--ink)' },
  '.cm-activeLine, .cm-activeLineGutter': {
    background: 'color-mix(in srgb, var(--accent) 6%, transparent)',
  },
  '.cm-selectionBackground': {
    background: 'color-mix(in srgb, var(--accent) 22%, transparent) !important',
  },
});

interface Settings {
  code: string;
  helpers: SpecialHelper[];
  onchange(code: string): void;
  onrun(): void;
}

export interface Editor {
  /** Says whether the code differed. Undo then cannot bring back what was cleared, or is another student's. */
  replace(code: string): boolean;
  showLine(line: number): void;
  destroy(): void;
}

export function openEditor(
  parent: HTMLElement,
  { code, helpers, onchange, onrun }: Settings,
): Editor {
  const completions = helpersWith(helpers).map(([label, helper]) => {
    return { label, type: 'function', detail: signatureOf(helper), info: helper.help };
  });
  const extensions = [
    Prec.high(keymap.of([{ key: 'Mod-Enter', run: () => (onrun(), true) }])),
    basicSetup,
    javascript(),
    javascriptLanguage.data.of({ autocomplete: completeFromList(completions) }),
    syntaxHighlighting(COLOURS),
    THEME,
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': 'Your code', tabindex: '0' }),
    EditorView.updateListener.of(
      ({ docChanged, state }) => docChanged && onchange(state.doc.toString()),
    ),
  ];
  const view = new EditorView({ parent, doc: code, extensions });
  return {
    replace(doc) {
      if (view.state.doc.eq(view.state.toText(doc))) return false;
      view.setState(EditorState.create({ doc, extensions }));
      return true;
    },
    showLine(line) {
      const { from, to } = view.state.doc.line(Math.max(1, Math.min(line, view.state.doc.lines)));
      view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
