import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';

export interface Call {
  module: string;
  name: string;
  args: unknown[];
}
export type Reply = { result: unknown } | { error: string };

type Arguments<Export> = Export extends (...args: infer List) => unknown ? List : never;
type Result<Export> = Export extends (...args: never[]) => infer Value ? Awaited<Value> : never;

/** Compiled modules lie beside each other just as their sources do. */
export const compiled = (source: URL): string => source.href.replace(/\.ts$/, '.js');

/** A module in a Node process of its own, so that it shares no heap and no compiled code with a rival. */
export class Process<Module> {
  readonly #module: string;
  readonly #child: ChildProcess;
  readonly #exited: Promise<unknown[]>;

  constructor(source: URL) {
    this.#module = compiled(source);
    this.#child = fork(new URL('./child.js', import.meta.url), {
      serialization: 'advanced',
      env: { ...process.env, NODE_ENV: 'production' },
      // Standard output is kept for the results.
      stdio: ['ignore', process.stderr, process.stderr, 'ipc'],
    });
    this.#exited = once(this.#child, 'exit');
  }

  /** Calls one of the module's exports. Await each call before the next. */
  async call<Name extends keyof Module & string>(
    name: Name,
    ...args: Arguments<Module[Name]>
  ): Promise<Result<Module[Name]>> {
    this.#child.send({ module: this.#module, name, args } satisfies Call);
    const [reply] = (await Promise.race([once(this.#child, 'message'), this.crash()])) as [Reply];
    if ('error' in reply) throw new Error(reply.error);
    return reply.result as Result<Module[Name]>;
  }

  /** Rejects when the process ends, for racing against work that depends on it. */
  async crash(): Promise<never> {
    const [code, signal] = await this.#exited;
    throw new Error(`${this.#module} ended early (${signal ?? `exit code ${code}`}).`);
  }

  async stop(): Promise<void> {
    this.#child.kill('SIGKILL');
    await this.#exited;
  }
}
