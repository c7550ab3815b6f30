/** A static server for the built site. */
import { once } from 'node:events';
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import compression from '@polka/compression';
import sirv from 'sirv';

/** Without these a browser rounds its clock to as much as 1 ms. */
export const ISOLATION_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

export interface ServerOptions {
  host?: string;
  /** 0, the default, takes a free one. */
  port?: number;
  isolated?: boolean;
  /** Compresses, and lets browsers keep files. On loopback that would only disturb cold starts. */
  sparesNetwork?: boolean;
  /** The sub-path that the site stands under, with both slashes. */
  base?: string;
  /** Folders of a user's modules, by the name that each is served under. Only code is served. */
  modules?: Map<string, string>;
}

export interface SiteServer {
  url: string;
  close(): Promise<void>;
}

const MODULE_FILE = /^[^?#]*\.(m?js|wasm|json)(\?|$)/;

/** Its name changes whenever its contents do. */
const HASHED_FILE = /^\/assets\//;

export function isLoopback(host: string): boolean {
  return /^(localhost|127\.[\d.]+|\[?::1\]?)$/.test(host);
}

function siteHandler(siteFolder: string, options: ServerOptions): RequestListener {
  const { isolated = true, sparesNetwork = false, base = '/', modules = [] } = options;
  const compress = compression({ mimes: /text|javascript|json|svg|wasm/ });
  const setHeaders = (response: ServerResponse, path: string): void => {
    if (!sparesNetwork || !HASHED_FILE.test(path)) return;
    response.setHeader('Cache-Control', 'max-age=31536000, immutable');
  };
  const mounts = [
    ...[...modules].map(([name, folder]) => ({ prefix: `${base}${name}/`, folder })),
    { prefix: base, folder: siteFolder },
    // `dev` looks files up on each request, so a rebuilt site needs no restart.
  ].map(({ prefix, folder }) => ({
    prefix,
    files: sirv(folder, { dev: true, etag: true, setHeaders }),
  }));
  return (request, response) => {
    if (isolated) response.setHeaders(new Map(Object.entries(ISOLATION_HEADERS)));
    response.setHeader('X-Content-Type-Options', 'nosniff');
    const url = request.url ?? '';
    const mount = mounts.find(({ prefix }) => url.startsWith(prefix));
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (!mount || (mount.prefix !== base && !MODULE_FILE.test(url))) {
      response.writeHead(404).end();
    } else {
      request.url = url.slice(mount.prefix.length - 1);
      // Nothing here needs ranges, and sirv throws on one that runs backwards.
      delete request.headers.range;
      if (sparesNetwork) compress(request, response);
      mount.files(request, response);
    }
  };
}

export async function serveSite(folder: string, options: ServerOptions = {}): Promise<SiteServer> {
  const { host = '127.0.0.1', port = 0, base = '/' } = options;
  const server = createServer(siteHandler(folder, options)).listen(port, host);
  await once(server, 'listening');
  const address = isIPv6(host) ? `[${host}]` : host;
  return {
    url: `http://${address}:${(server.address() as AddressInfo).port}${base}`,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
