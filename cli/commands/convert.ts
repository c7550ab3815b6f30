import { longForm } from '#core/import/long-form.ts';
import { datasetToCsv } from '#core/import/read-dataset.ts';
import { assignRoles } from '#core/import/roles.ts';
import { modelledSources } from '#core/import/source.ts';
import { defineCommand } from '../command.ts';
import { addDataOptions, openWithChoices, type DataOptions } from '../data-options.ts';
import { clearStatusLine, patientProgress, printData, say } from '../terminal/output.ts';

export const convertCommand = addDataOptions(
  defineCommand(
    'convert',
    'Print Runs, a table or OpenSSL’s output as CSV, with one measurement in each row',
    ['run.json > samples.csv', 'openssl-speed.txt', 'wide.csv --groups gcm,siv'],
  ),
).action(async (paths: string[], options: DataOptions) => {
  const onProgress = patientProgress('Converting');
  const { sources, choices, dataset: read } = await openWithChoices(paths, options, onProgress);
  const dataset = read();
  // Timings are tidy already, whatever model a report kept for them.
  const tidy = longForm(
    dataset,
    assignRoles(dataset, dataset.kind === 'samples' ? options : choices),
  );
  clearStatusLine();
  if (modelledSources(sources).length < sources.length)
    say('Only the Runs are printed, without OpenSSL’s rates.');
  tidy.notes.forEach(say);
  for (const { numeric, fault } of tidy.columns) {
    if (numeric && fault)
      say(`A column could not be read as numbers, and is printed as it was written. ${fault}`);
  }
  printData(datasetToCsv(tidy));
});
