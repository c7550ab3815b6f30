/** The four commands of W3C WebDriver that a run needs. */
import type { Environment } from '#core/run/run.ts';
import { messageOf } from '#core/input-error.ts';
import { GRACE_MS, type Driver, type Launch } from './driver.ts';

export type Capabilities = Record<string, unknown>;

interface NewSession {
  sessionId: string;
  capabilities: { browserName?: string; browserVersion?: string };
}

async function send<T>(
  endpoint: string,
  method: 'GET' | 'POST' | 'DELETE',
  path: string,
  timeoutMs: number,
  body?: unknown,
): Promise<T> {
  const url = new URL(endpoint);
  url.pathname = url.pathname.replace(/\/*$/, path);
  const headers = new Headers({ 'Content-Type': 'application/json' });
  // Hosted grids put their key in the address, where fetch refuses it.
  if (url.username) {
    const credentials = decodeURIComponent(`${url.username}:${url.password}`);
    headers.set('Authorization', `Basic ${Buffer.from(credentials).toString('base64')}`);
    url.username = url.password = '';
  }
  const request = { method, headers, body: JSON.stringify(body) };
  const response = await fetch(url, { ...request, signal: AbortSignal.timeout(timeoutMs) }).catch(
    (error: Error) => {
      throw new Error(`its WebDriver gave no answer (${messageOf(error.cause ?? error)})`);
    },
  );
  const reply = await response.json().catch(() => null);
  if (reply?.value === undefined) {
    throw new Error(`${url.origin} is not a WebDriver endpoint (HTTP ${response.status})`);
  }
  if (!response.ok) throw new Error(`${reply.value?.error}: ${reply.value?.message}`);
  return reply.value;
}

export function isWebDriverReady(endpoint: string): Promise<boolean> {
  return send(endpoint, 'GET', '/status', GRACE_MS).then(
    () => true,
    () => false,
  );
}

/** WebKit's ports all tell a page that they are Safari. */
function identityOf({ capabilities }: NewSession): Partial<Environment> {
  const { browserName = '', browserVersion } = capabilities;
  return {
    ...(/^(minibrowser|webkitgtk|epiphany)$/i.test(browserName) && {
      browser: 'WebKit',
      browserBuild: 'WebKitGTK',
    }),
    ...(/^safari ./i.test(browserName) && { browserBuild: browserName }),
    ...(browserVersion && { browserVersion }),
  };
}

export async function connectWebDriver(
  endpoint: string,
  capabilities: Capabilities,
  { timeoutMs, onClose }: Launch,
): Promise<Driver> {
  const post = <T>(path: string, body: unknown): Promise<T> =>
    send<T>(endpoint, 'POST', path, timeoutMs + GRACE_MS, body);
  const session = await post<NewSession>('/session', {
    capabilities: { alwaysMatch: capabilities },
  });
  const root = `/session/${encodeURIComponent(session.sessionId)}`;
  onClose(() => send(endpoint, 'DELETE', root, GRACE_MS));
  return {
    identity: identityOf(session),
    goto: (url) => post(`${root}/url`, { url }),
    evaluate: (expression) =>
      post(`${root}/execute/sync`, { script: `return ${expression};`, args: [] }),
  };
}
