import { MediaQuery } from 'svelte/reactivity';
import type { Theme } from '#core/document/palette.ts';

const STORAGE_KEY = 'cipherbench-theme';

function storedTheme(): Theme | null {
  try {
    const stored = localStorage.getItem(STORAGE_KEY);
    return stored === 'light' || stored === 'dark' ? stored : null;
  } catch {
    return null;
  }
}

class ThemeChoice {
  readonly #prefersDark = new MediaQuery('prefers-color-scheme: dark');
  readonly #system: Theme = $derived(this.#prefersDark.current ? 'dark' : 'light');
  #chosen = $state(storedTheme());

  readonly current: Theme = $derived(this.#chosen ?? this.#system);

  /** Switching back to the system's theme follows the system again. */
  toggle(): void {
    const next = this.current === 'dark' ? 'light' : 'dark';
    this.#chosen = next === this.#system ? null : next;
    try {
      localStorage.setItem(STORAGE_KEY, this.#chosen ?? 'system');
    } catch {
      // Where storage is blocked, the choice lasts for this visit.
    }
  }
}

export const theme = new ThemeChoice();
