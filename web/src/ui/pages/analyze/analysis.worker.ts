/** Reads files and fits models off the main thread. */
import { expose } from 'comlink';
import { nativeSections, runSections } from '../../../core/analysis/run-sections.ts';
import type { Section } from '../../../core/report/section.ts';
import type { Dataset } from '../../../core/import/dataset.ts';
import { readDataset } from '../../../core/import/read-dataset.ts';
import { modelledSources, readSource, runsIn, type Source } from '../../../core/import/source.ts';
import { examine, type Examination } from './examine.ts';
import type { Settings } from './settings.ts';

let sources: Source[] = [];
/** Kept so that a change of model does not parse the files again. */
let parsed: { reading: string; dataset: Dataset } | undefined;

const analyst = {
  async read(name: string, content: Blob | string): Promise<Source> {
    const isText = typeof content === 'string';
    return readSource(name, isText ? content : new Uint8Array(await content.arrayBuffer()));
  },

  load(opened: Source[]): void {
    [sources, parsed] = [opened, undefined];
  },

  examine(settings: Settings): Examination {
    const reading = `${settings.decimal} ${settings.keepCase}`;
    if (parsed?.reading !== reading) {
      parsed = { reading, dataset: readDataset(modelledSources(sources), settings) };
    }
    return examine(parsed.dataset, settings);
  },

  /** A single Run's own statistics are in its results already. */
  describeRuns(): Section[] {
    return runsIn(sources).length === 1 ? nativeSections(sources) : runSections(sources);
  },
};

export type Analyst = typeof analyst;

expose(analyst);
