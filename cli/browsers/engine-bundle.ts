/** Bundles a user's engine, with its TypeScript and its packages, into one module for a browser or a server runtime. */
import { randomUUID } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, dirname, isAbsolute, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import type { Plugin } from 'rolldown';
import { InputError, messageOf } from '#core/input-error.ts';
import { existing, noteInput } from '../files.ts';

export const ENGINE_FILE = /\.m?[jt]s$/;

export interface EngineBundle {
  /** Where to serve it, below the site. */
  path: string;
  code: string;
  /** The folders that its code may fetch from, by the name to serve each under. */
  folders: Map<string, string>;
}

/** Other programs on this machine can reach the port, but cannot guess a name. */
function serve(folder: string, folders: EngineBundle['folders']): string {
  const name = randomUUID();
  folders.set(name, folder);
  return name;
}

/** The address of a file beside a served bundle. One outside the bundle's folder has its own folder served. */
function servedAddress(file: string, folder: string, folders: EngineBundle['folders']): string {
  const steps = relative(folder, file).split(sep);
  const isOutside = steps[0] === '..' || isAbsolute(steps.join(sep)) || /[#?]/.test(steps.join());
  const path = isOutside ? ['..', serve(dirname(file), folders), basename(file)] : ['.', ...steps];
  // The server decodes only what this encodes, which leaves the @ and + of a package's folder alone.
  return encodeURI(path.join('/'));
}

/** A module finds its .wasm file by its own address, so each keeps the address that it would have had. */
function keepingAddresses(addressOf: (file: string) => string): Plugin {
  return {
    name: 'keep-addresses',
    transform: {
      filter: { code: 'import.meta.url' },
      handler(code, file) {
        const address = JSON.stringify(addressOf(file));
        const own = `const __moduleUrl = new URL(${address}, import.meta.url).href;`;
        return own + code.replace(/^#!.*/, '').replaceAll('import.meta.url', '__moduleUrl');
      },
    },
  };
}

export async function bundleEngine(
  path: string,
  platform: 'browser' | 'node',
): Promise<EngineBundle> {
  if (!existing(path)?.isFile()) throw new InputError(`There is no engine file at ${path}.`);
  if (!ENGINE_FILE.test(path))
    throw new InputError(`The engine ${path} must be a .js, .mjs, .ts or .mts file.`);
  const input = realpathSync(path);
  const folders = new Map<string, string>();
  const name = serve(dirname(input), folders);
  const { build } = await import('rolldown');
  const { output } = await build({
    input,
    platform,
    plugins: [
      keepingAddresses((file) =>
        platform === 'node'
          ? pathToFileURL(file).href
          : servedAddress(file, dirname(input), folders),
      ),
    ],
    logLevel: 'silent',
    write: false,
    // What is timed must be the code as it was written.
    treeshake: false,
    output: { codeSplitting: false, minify: false },
  }).catch((error: unknown) => {
    throw new InputError(
      `The engine ${path} could not be bundled. ${stripVTControlCharacters(messageOf(error))}`,
    );
  });
  const [{ code, imports, moduleIds }] = output;
  moduleIds.filter(isAbsolute).forEach(noteInput);
  const missing = imports.find((specifier) =>
    platform === 'node' ? !isBuiltin(specifier) : !/^(https?|data):/.test(specifier),
  );
  if (missing) {
    const cause =
      platform === 'node'
        ? 'not installed in its project'
        : 'either not installed in its project or not made for browsers';
    throw new InputError(`The engine ${path} imports "${missing}", which is ${cause}.`);
  }
  return { path: `${name}/${randomUUID()}.js`, code, folders };
}
