/** One worker that runs a student's code, as the page sees it. This side keeps every limit. */
import { formatValue } from '#core/format/text.ts';
import { messageOf } from '#core/input-error.ts';
import { StageFailure } from '../failure.ts';
import { Oracle } from '../lab.ts';
import type { Sandbox } from './frame.ts';
import { LIMITS, type FromStudent, type Setup, type ToStudent } from './protocol.ts';
import type { Script } from './script.ts';

const WATCH_MS = 250;

export interface Surroundings {
  sandbox: Sandbox;
  script: Script;
  log(text: string): void;
  signal?: AbortSignal;
}

export class Student {
  /** A sentence, if the last call left a query without waiting for its answer. */
  missingAwait: string | null = null;
  readonly #port: MessagePort;
  readonly #stop: () => void;
  #oracles: Oracle[] = [];
  #pending: { resolve(value: unknown): void; reject(error: unknown): void } | null = null;
  #ending: unknown = null;
  #hasStarted = false;
  #msLeft: number;
  #logLines = 0;

  constructor(
    private readonly surroundings: Surroundings,
    setup: Omit<Setup, 'codeLines'>,
    private readonly limitSeconds: number,
  ) {
    this.#msLeft = 1000 * limitSeconds;
    const { sandbox, script, signal } = surroundings;
    const { port1, port2 } = new MessageChannel();
    const terminate = sandbox.start(script.text, { ...setup, codeLines: script.codeLines }, port2);
    // Ticks are counted, and not read off a clock, so that a laptop's sleep is not the student's time.
    const watch = setInterval(
      () => this.#pending && (this.#msLeft -= WATCH_MS) < 0 && this.#timeOut(),
      WATCH_MS,
    );
    const abort = (): void => this.end(signal!.reason);
    signal?.addEventListener('abort', abort);
    port1.onmessage = ({ data }: MessageEvent<FromStudent | null>): void => this.#hear(data);
    this.#port = port1;
    this.#stop = (): void => {
      clearInterval(watch);
      signal?.removeEventListener('abort', abort);
      port1.close();
      terminate();
    };
    if (signal?.aborted) abort();
  }

  /** One call at a time. An `Oracle` among the arguments reaches the student as a function. */
  call(name: string, given: unknown[], { times = 1, chains = false } = {}): Promise<unknown> {
    if (this.#ending) return Promise.reject(this.#ending);
    this.missingAwait = null;
    this.#oracles = given.filter((one) => one instanceof Oracle);
    const sent = given.map((one) =>
      one instanceof Oracle ? { oracle: this.#oracles.indexOf(one), budget: one.budget } : one,
    );
    this.#send({ kind: 'call', name, given: sent, times, chains });
    return new Promise((resolve, reject) => (this.#pending = { resolve, reject })).finally(
      () => (this.#pending = null),
    );
  }

  end(reason: unknown = new Error('Its worker was ended.')): void {
    if (this.#ending) return;
    this.#ending = reason;
    this.#stop();
    this.#pending?.reject(reason);
  }

  #send(message: ToStudent): void {
    this.#port.postMessage(message);
  }

  #fail(message: string): void {
    this.end(new StageFailure({ message, isStopped: true }));
  }

  #timeOut(): void {
    if (!this.#hasStarted) return this.end(new Error('The sandbox did not start in this browser.'));
    this.#fail(
      `It was stopped after ${this.limitSeconds} s. Look for a loop that never ends, or an await that never returns.`,
    );
  }

  #hear(message: FromStudent | null): void {
    if (message?.kind === 'started' && !this.#hasStarted) this.#hasStarted = true;
    else if (message?.kind === 'log') this.#log(message.text);
    else if (message?.kind === 'unawaited') this.#noteUnawaited(message.line);
    else if (message?.kind === 'query') this.#answer(message);
    else if (message?.kind === 'result' && this.#pending) this.#pending.resolve(message.value);
    else if (message?.kind === 'error' && this.#pending) {
      const line = Number.isInteger(message.line) ? message.line! : undefined;
      const text = String(message.message).slice(0, LIMITS.logLineCharacters);
      this.#pending.reject(new StageFailure({ message: text, line }));
    } else
      this.#fail('It was stopped for sending the page a message that the lab did not ask for.');
  }

  #noteUnawaited(line: unknown): void {
    const where = Number.isInteger(line) ? ` on line ${line}` : '';
    this.missingAwait = `It did not wait for the answer to a query${where}, so an await is probably missing.`;
  }

  #log(text: unknown): void {
    const line = ++this.#logLines;
    if (line <= LIMITS.logLines)
      this.surroundings.log(String(text).slice(0, LIMITS.logLineCharacters));
    else if (line === LIMITS.logLines + 1)
      this.surroundings.log(`Only the first ${LIMITS.logLines} lines of a stage are shown.`);
    else this.#fail('It was stopped for printing too much.');
  }

  #answer({ query, oracle: index, given }: FromStudent & { kind: 'query' }): void {
    const oracle = this.#oracles[Number(index)];
    if (!oracle || !Array.isArray(given))
      return this.#fail('It used a service that this call was not given.');
    if (++oracle.used > oracle.budget) {
      return this.#fail(
        `It made more than the ${formatValue(oracle.budget, 'count')} queries that this stage allows.`,
      );
    }
    this.#msLeft += LIMITS.extraMsPerQuery;
    try {
      this.#send({ kind: 'answer', query, value: oracle.answer(given) });
    } catch (error) {
      this.#send({ kind: 'answer', query, refusal: messageOf(error) });
    }
  }
}
