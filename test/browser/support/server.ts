import { type ChildProcess, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Long enough for `npm start` to install and build first. */
const START_TIMEOUT_MS = 180_000;

/** Below the ports that the system hands out, so that nothing takes one while its server starts. */
const FIRST_PORT = 20_000;
const PORTS_A_WORKER = 1000;

export async function freePort(workerIndex: number): Promise<number> {
  const port = FIRST_PORT + workerIndex * PORTS_A_WORKER + randomInt(PORTS_A_WORKER);
  const probe = createServer().listen(port, '127.0.0.1');
  try {
    await once(probe, 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return freePort(workerIndex);
    throw error;
  }
  await once(probe.close(), 'close');
  return port;
}

interface Launch {
  /** The program, then its arguments. */
  command: string[];
  cwd: string;
  env: Record<string, string>;
  port: number;
}

/** A real `tickwork serve` or `tickwork dev` process. It keeps its port and data across a restart. */
export class Server {
  /** Without a closing slash, as in `${server.url}/starter/`. */
  readonly url: string;
  /** Everything printed so far, on both streams. */
  output = '';
  readonly #launch: Launch;
  #process?: ChildProcess;

  constructor(launch: Launch) {
    this.#launch = launch;
    this.url = `http://127.0.0.1:${launch.port}`;
  }

  /** The data folder. */
  get data(): string {
    return this.#launch.env.TICKWORK_DATA;
  }

  get running(): boolean {
    return this.#process?.exitCode === null && this.#process.signalCode === null;
  }

  /** Resolves once `/healthz` answers. */
  async start(): Promise<void> {
    const { command, cwd, env, port } = this.#launch;
    const address = { HOST: '127.0.0.1', PORT: String(port), PUBLIC_URL: undefined };
    this.#process = spawn(command[0], command.slice(1), { cwd, env: { ...process.env, ...address, ...env } });
    for (const stream of [this.#process.stdout, this.#process.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        this.output += text;
      });
    }
    const deadline = Date.now() + START_TIMEOUT_MS;
    while (!(await this.#healthy())) {
      if (!this.running || Date.now() > deadline)
        throw new Error(`The server did not start:\n${this.output}`);
      await sleep(50);
    }
  }

  /** Resolves once the process has ended. `'SIGKILL'` stands for a crash. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    if (!this.#process || !this.running) return;
    const ended = once(this.#process, 'close');
    this.#process.kill(signal);
    await ended;
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  #healthy(): Promise<boolean> {
    return fetch(`${this.url}/healthz`).then(
      (response) => response.ok,
      () => false,
    );
  }
}
