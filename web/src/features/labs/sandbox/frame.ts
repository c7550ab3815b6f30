/**
 * Confines a student's code to a worker inside two frames. The outer one is the site's own, so it loads
 * offline, and it brings a policy that allows no network. The inner one inherits that policy, and its
 * sandbox gives it an origin of its own, with no access to the site or its storage.
 */
import pTimeout from 'p-timeout';
import type { Setup } from './protocol.ts';

const START_SECONDS = 20;

/** A worker's first code. The student's script then sets an `onmessage` of its own. */
const LOADER = `onmessage = (event) => {
  try {
    importScripts('data:text/javascript;charset=utf-8,' + encodeURIComponent(event.data.script));
  } catch (error) {
    return event.ports[0].postMessage({ kind: 'error', message: 'This browser could not compile it. ' + error });
  }
  onmessage(event);
};`;

/** It starts a worker for each message, and ends it at the first word on its second port. WebKit starts none from a blob here. */
const INNER_PAGE = `<script>
  onmessage = ({ data, ports: [port, control] }) => {
    const worker = new Worker("data:text/javascript,${encodeURIComponent(LOADER)}");
    worker.postMessage(data, [port]);
    control.onmessage = () => worker.terminate();
  };
</script>`;

export interface Sandbox {
  /** Gives the way to end the worker. */
  start(script: string, setup: Setup, port: MessagePort): () => void;
  close(): void;
}

function loaded(frame: HTMLIFrameElement, parent: HTMLElement): Promise<unknown> {
  const load = new Promise((resolve) => (frame.onload = resolve));
  parent.append(frame);
  return load;
}

export async function openSandbox(): Promise<Sandbox> {
  const outer = Object.assign(document.createElement('iframe'), {
    src: 'lab-frame.html',
    hidden: true,
  });
  async function open(): Promise<Window> {
    await loaded(outer, document.body);
    const page = outer.contentDocument;
    // A host may answer with a page of its own, which would confine nothing.
    if (!page?.querySelector(`meta[content^="default-src 'none'"]`))
      throw new Error('its page did not load');
    const inner = page.createElement('iframe');
    inner.sandbox.add('allow-scripts');
    inner.srcdoc = INNER_PAGE;
    await loaded(inner, page.body);
    return inner.contentWindow!;
  }
  const inside = await pTimeout(open(), { milliseconds: 1000 * START_SECONDS }).catch(
    (cause: unknown) => {
      outer.remove();
      throw new Error('The sandbox could not be loaded. Check the connection and try again.', {
        cause,
      });
    },
  );
  return {
    start(script, setup, port) {
      const { port1, port2 } = new MessageChannel();
      inside.postMessage({ script, ...setup }, '*', [port, port2]);
      return () => port1.postMessage(null);
    },
    close: () => outer.remove(),
  };
}
