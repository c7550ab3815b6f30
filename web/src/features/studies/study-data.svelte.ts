/** What each study has been given: the run timed on its page, and any Runs and OpenSSL output added. */
import { runsIn, type Source } from '#core/import/source.ts';
import { attempt, messageOf } from '#core/input-error.ts';
import { drawSeed } from '#core/seed.ts';
import type { Run } from '#core/run/run.ts';
import { STUDIES } from './studies.ts';
import { admit, readSettings, type Admitted, type Study } from './study.ts';
import { Shown } from '#ui/state/shown.svelte.ts';

export type Reading = () => Source[] | Promise<Source[]>;

const TIMED = 'timed';

export class StudyData {
  /** Why the last addition was refused. */
  problem = $state<string | null>(null);
  readonly shown: Shown;
  readonly sources: Source[];
  readonly admitted: Admitted;

  constructor(private readonly study: Study) {
    this.shown = new Shown(`studies/${study.id}`);
    this.sources = $derived(this.shown.entries.map(([, source]) => source));
    // Two tabs can each add a source that the other's rules out. The page must still open, to remove one.
    this.admitted = $derived.by(() => {
      const { value, problem } = attempt(() => admit(study, this.sources));
      return value ?? { ...admit(study, []), notes: [problem!] };
    });
  }

  get timedHere(): Run | undefined {
    return runsIn(this.shown.at(TIMED)?.sources ?? [])[0];
  }

  /** Resolves to whether it was taken. Nothing changes if the study cannot use all of it. */
  async add(read: Reading, slot?: string): Promise<boolean> {
    const { study, shown } = this;
    try {
      const added = await read();
      // Called for their refusals: of what is new, and then of the whole.
      study.evaluate({ ...admit(study, added), settings: readSettings(study, {}) });
      admit(study, [
        ...shown.entries.flatMap(([own, source]) => (own === slot ? [] : source)),
        ...added,
      ]);
      for (const source of added) void shown.put(slot ?? String(drawSeed()), [source]);
      this.problem = null;
    } catch (error) {
      this.problem = messageOf(error);
    }
    return this.problem === null;
  }

  /** Takes the place of the last one timed on this page, which stays among the saved runs. */
  addTimed(run: Run): Promise<boolean> {
    return this.add(() => [{ kind: 'runs', name: 'Timed here', runs: [run] }], TIMED);
  }

  remove(removed: Source): void {
    void this.shown.put(this.shown.entries.find(([, source]) => source === removed)![0], null);
  }
}

export const STUDY_DATA = Object.fromEntries(
  STUDIES.map((study) => [study.id, new StudyData(study)]),
);
