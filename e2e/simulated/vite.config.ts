/** The site with a simulated device in place of the browser's workers. Only the tests build it. */
import { join } from 'node:path';
import { mergeConfig, normalizePath, type Plugin } from 'vite';
import { ROOT } from '../../scripts/setup/folders.js';
import site from '../../vite.config.ts';

const REAL = normalizePath(join(ROOT, 'web/src/worker/device.ts'));
const SIMULATED = normalizePath(join(import.meta.dirname, 'device.ts'));

const replaceDevice: Plugin = {
  name: 'replace-device',
  enforce: 'pre',
  resolveId: {
    filter: { id: /device\.ts$/ },
    async handler(source, importer) {
      const resolved = await this.resolve(source, importer);
      return resolved?.id === REAL && importer !== SIMULATED ? SIMULATED : null;
    },
  },
};

export default mergeConfig(site, { plugins: [replaceDevice] });
