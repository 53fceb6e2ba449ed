import { realDelay, realTask } from './time.ts';

/** After a download, what it sets off gets this long to show itself. */
const QUIET_MS = 50;

/** Work that ends in its own time with no request to show for it: reading, decoding and compiling. */
const SLOW_CALLS: [owner: object, methods: string[]][] = [
  [window, ['fetch', 'createImageBitmap']],
  [Response.prototype, ['arrayBuffer', 'blob', 'bytes', 'json', 'text']],
  [Blob.prototype, ['arrayBuffer', 'text']],
  [HTMLImageElement.prototype, ['decode']],
  [FontFace.prototype, ['load']],
  [BaseAudioContext.prototype, ['decodeAudioData']],
  [WebAssembly, ['compile', 'compileStreaming', 'instantiate', 'instantiateStreaming']],
  [GPU.prototype, ['requestAdapter']],
  [GPUAdapter.prototype, ['requestDevice']],
  [GPUDevice.prototype, ['createComputePipelineAsync', 'createRenderPipelineAsync']],
];

export interface Download {
  readonly url: string;
  readonly isScript: boolean;
}

/** Knows what the page is still loading. */
export class Assets {
  private readonly pending = new Set<Promise<unknown>>();
  private readonly scripts = new Set<string>();
  private readonly finishDownloads: () => Promise<Download[]>;

  /** `finishDownloads` waits for the requests that are under way, and gives those made since its last call. */
  constructor(finishDownloads: () => Promise<Download[]>) {
    this.finishDownloads = finishDownloads;
  }

  install(): void {
    for (const [owner, methods] of SLOW_CALLS) {
      for (const method of methods) {
        const apply = (call: () => Promise<unknown>, self: unknown, args: unknown[]): Promise<unknown> =>
          this.track(Reflect.apply(call, self, args));
        Reflect.set(owner, method, new Proxy(Reflect.get(owner, method), { apply }));
      }
    }
  }

  /** Waits for whatever is loading, and returns whether anything was. */
  async finish(): Promise<boolean> {
    await realTask();
    // A canvas does not wait for a font, so each is loaded before anything asks for it.
    for (const face of document.fonts) if (face.status === 'unloaded') face.load();
    const wasBusy = this.pending.size > 0;
    const downloads = await this.finishDownloads();
    for (const { url, isScript } of downloads) if (isScript) this.awaitCompiling(url);
    if (!wasBusy && downloads.length === 0 && this.pending.size === 0) return false;
    await Promise.allSettled(this.pending);
    await realDelay(QUIET_MS);
    return true;
  }

  /** The caller gets a promise of its own, so that a rejection which it ignores is still unhandled. */
  private track<Result>(work: Promise<Result>): Promise<Result> {
    this.pending.add(work);
    return work.finally(() => this.pending.delete(work));
  }

  /** `import()` cannot be watched, but a preload of the same module ends when that is ready to run. */
  private awaitCompiling(href: string): void {
    if (this.scripts.has(href)) return;
    this.scripts.add(href);
    const link = document.createElement('link');
    const ended = new Promise((onload) =>
      Object.assign(link, { rel: 'modulepreload', href, onload, onerror: onload }),
    );
    document.head.append(link);
    this.track(ended).then(() => link.remove());
  }
}
