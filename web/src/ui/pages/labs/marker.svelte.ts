/** The lecturer's marking. It lasts while this tab does, and is never stored, since it names students. */
import { SvelteMap } from 'svelte/reactivity';
import { readRoster, type Roster } from '../../../core/import/roster.ts';
import { messageOf } from '../../../core/input-error.ts';
import { markTask } from '../../../labs/attempt.ts';
import type { Assignment } from '../../../labs/homework/assignment.ts';
import { readHandedIn, type HandedIn } from '../../../labs/homework/handed-in.ts';
import { taskKey, tasksFor, type Outcome } from '../../../labs/homework/marking.ts';
import { drawLabSeed } from '../../../labs/lab.ts';

const ROSTER_FILE = /\.(csv|tsv)$/i;

class Marker {
  handedIn = $state.raw<HandedIn>({ submissions: [], problems: [] });
  roster = $state.raw<Roster | null>(null);
  seed = $state(drawLabSeed());
  /** Why the last files or roster were refused. */
  problem = $state<string | null>(null);
  /** Under this seed. They are kept when marking stops or files are added, so no code runs twice. */
  readonly outcomes = new SvelteMap<string, Outcome>();
  #files: File[] = [];

  async add(given: File[]): Promise<void> {
    const roster = given.find(({ name }) => ROSTER_FILE.test(name));
    const files = [...this.#files, ...given.filter((file) => file !== roster)];
    await this.#report('The files', async () => {
      const read = (file: File) => async (): Promise<Uint8Array> =>
        new Uint8Array(await file.arrayBuffer());
      this.handedIn = await readHandedIn(
        files.map((file) => ({ name: file.name, size: file.size, read: read(file) })),
      );
      this.#files = files;
    });
    if (roster && !this.problem) await this.useRoster(roster);
  }

  useRoster(file: File): Promise<void> {
    return this.#report(file.name, async () => {
      this.roster = await readRoster(file);
    });
  }

  useSeed(seed: string): void {
    this.seed = seed.trim() || drawLabSeed();
    this.outcomes.clear();
  }

  clear(): void {
    [this.#files, this.handedIn, this.roster, this.problem] = [
      [],
      { submissions: [], problems: [] },
      null,
      null,
    ];
    this.useSeed('');
  }

  async mark(assignment: Assignment, signal: AbortSignal): Promise<void> {
    for (const task of tasksFor(this.handedIn, assignment)) {
      const key = taskKey(task);
      if (!this.outcomes.has(key)) this.outcomes.set(key, await markTask(task, this.seed, signal));
    }
  }

  async #report(name: string, read: () => Promise<void>): Promise<void> {
    this.problem = null;
    await read().catch(
      (error: unknown) => (this.problem = `${name} could not be used. ${messageOf(error)}`),
    );
  }
}

export const marker = new Marker();
