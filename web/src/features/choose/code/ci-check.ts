/** What keeps watch on the speed of the user's own code: a script, and the workflow that runs it. */
import script from '../../../../../examples/check-speed.sh?raw';
import workflow from '../../../../../examples/pull-request.yml?raw';
import { distinct } from '#core/collections.ts';
import { sizesToText } from '#core/plan/sizes.ts';
import { isUserEngine, type Candidate } from '../candidates.ts';
import { isFile, timedBytes, type Usage } from '../usage.ts';
import { CRATE_COMMANDS } from './crate.ts';
import { formsFor, SNIPPET_FILE } from './snippets.ts';
import { withSetting, type SourceFile } from './source-file.ts';

export interface CiCheck {
  note: string;
  files: SourceFile[];
  /** Commands that are run once, one on each line. */
  install: string;
  commands: string;
}

const INSTALL = [
  '# Cipherbench is not in the npm registry. Pack your copy of it, and commit the archive.',
  'npm pack PATH/TO/cipherbench',
  'npm install --no-save ./cipherbench-*.tgz',
];

/** Both directions are always timed, since what an application seals is opened somewhere. */
function workloadFlags(pick: Candidate, usage: Usage): string {
  const sizesOf = (mix: Usage['mix']): string =>
    sizesToText(distinct(mix.map(({ bytes }) => timedBytes(bytes))));
  if (isUserEngine(pick)) {
    const { cipher, keyBits } = pick.row;
    return `--cipher ${cipher} --key ${keyBits} --size ${sizesOf(usage.mix)} --direction encrypt,decrypt`;
  }
  const messages = usage.mix.filter(({ bytes }) => !isFile(bytes));
  const flags = [
    messages.length > 0 && `--size ${sizesOf(messages)}`,
    formsFor(usage).includes('changing-keys') && '--scope per-message,with-key-setup',
    usage.hasFiles && '--file-size 1MiB',
  ];
  return flags.filter(Boolean).join(' ');
}

export function ciCheckFor(pick: Candidate, usage: Usage): CiCheck {
  const settings = {
    module: isUserEngine(pick) ? 'engine.js' : SNIPPET_FILE,
    workload: workloadFlags(pick, usage),
    build: pick.implementation.needsRust
      ? ['cd "$(dirname "$module")"', ...CRATE_COMMANDS].join('\n  ')
      : '',
  };
  let code = script;
  for (const [name, value] of Object.entries(settings)) {
    code = withSetting(code, new RegExp(`^${name}=.*`, 'm'), `${name}='${value}'`);
  }
  const timed = isUserEngine(pick) ? 'your engine' : `the functions that ${SNIPPET_FILE} exports`;
  return {
    note:
      `This check times ${timed} beside the main branch’s, and fails a pull request that is shown to ` +
      `make any of it over 10% slower. Put both files in your project’s root, and set the module’s path at the top of the script.`,
    files: [
      { name: 'check-speed.sh', code },
      { name: '.github/workflows/cipher-speed.yml', code: workflow },
    ],
    install: INSTALL.join('\n'),
    commands: 'bash check-speed.sh main',
  };
}
