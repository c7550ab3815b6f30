/** What keeps watch on the speed of the user's own code: an engine around it, and the command for CI. */
import { distinct } from '../../core/collections.ts';
import { sizesToText } from '../../core/plan/sizes.ts';
import { isUserEngine, type Candidate } from '../candidates.ts';
import { partsOf } from '../cost.ts';
import type { Usage } from '../usage.ts';
import { SNIPPET_FILE, type SourceFile } from './snippets.ts';

const ENGINE_FILE = 'speed.engine.js';

interface CiCheck {
  /** Empty where the pick is an engine already. */
  files: SourceFile[];
  commands: string;
}

function engineAround({ row }: Candidate): string {
  return `import { decrypt, encrypt, importKey } from './${SNIPPET_FILE}';

export default {
  id: 'app',
  name: 'Our ${SNIPPET_FILE}',
  version: '1',
  asynchronous: true,
  ciphers: { '${row.cipher}': [${row.keyBits}] },
  async create(request) {
    const key = await importKey(request.key);
    return {
      encrypt: (nonce, aad, message) => encrypt(key, nonce, aad, message),
      decrypt: (nonce, aad, sealed) => decrypt(key, nonce, aad, sealed).catch(() => null),
    };
  },
};
`;
}

export function ciCheckFor(pick: Candidate, usage: Usage): CiCheck {
  const parts = partsOf({ ...usage, messagesPerKey: null });
  const sizes = sizesToText(distinct(parts.map(({ bytes }) => bytes)));
  const directions = distinct(parts.map(({ direction }) => direction)).join(',');
  const commands = [
    ...(isUserEngine(pick) ? [`# Put your engine's path in place of ${ENGINE_FILE}.`] : []),
    '# Check the main branch out beside this one, with its own packages.',
    'git worktree add ../base origin/main && npm ci --prefix ../base',
    '',
    '# The two take turns in one browser. It exits 1 if this branch is shown to be over 10% slower.',
    `cipherbench compare ../base/${ENGINE_FILE} ${ENGINE_FILE} --fail-slower 10% \\`,
    `  --cipher ${pick.row.cipher} --key ${pick.row.keyBits} --size ${sizes} --direction ${directions}`,
  ];
  const files = isUserEngine(pick) ? [] : [{ name: ENGINE_FILE, code: engineAround(pick) }];
  return { files, commands: commands.join('\n') };
}
