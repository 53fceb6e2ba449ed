import { createSolidRenderer } from '../solid/index.ts';
import type { CreateRenderer, Renderer } from '../stage/renderer.ts';
import { settings } from './settings.ts';

export type ViewMode = '3d' | '2d';

const CREATORS: Record<ViewMode, CreateRenderer> = {
  '3d': createSolidRenderer,
  '2d': async (host) => (await import('../flat/index.ts')).createFlatRenderer(host),
};

interface Reports {
  /** One renderer has failed, and the other draws. */
  onFallback(message: string): void;
  /** Neither can draw. */
  onFailure(message: string): void;
}

/** Holds the page's one renderer, through every match. */
export class Display {
  readonly field: HTMLElement;
  renderer: Renderer | undefined;
  mode: ViewMode = '3d';
  private readonly reports: Reports;
  private readonly failures = new Map<ViewMode, string>();
  /** Changes wait their turn, so that only one renderer is ever starting. */
  private changes = Promise.resolve();

  constructor(field: HTMLElement, reports: Reports) {
    this.field = field;
    this.reports = reports;
  }

  /** The old renderer draws until the new one is ready. */
  use(mode: ViewMode): Promise<void> {
    this.changes = this.changes.then(() => this.start(mode));
    return this.changes;
  }

  private async start(mode: ViewMode): Promise<void> {
    if (this.renderer && this.mode === mode) return;
    try {
      const onFailure = (message: string): void => {
        this.changes = this.changes.then(() =>
          renderer === this.renderer ? this.fallBack(mode, message) : undefined,
        );
      };
      const wantsDetail = (): boolean => settings.detail.value === 'full';
      const renderer = await CREATORS[mode]({ parent: this.field, onFailure, wantsDetail });
      this.drop();
      this.failures.delete(mode);
      this.renderer = renderer;
      this.mode = mode;
    } catch (error) {
      await this.fallBack(mode, (error as Error).message);
    }
  }

  private async fallBack(failed: ViewMode, message: string): Promise<void> {
    const other = failed === '3d' ? '2d' : '3d';
    this.failures.set(failed, message);
    if (this.mode === failed) this.drop();
    if (this.failures.has(other)) return this.reports.onFailure(this.failures.get('3d') as string);
    await this.start(other);
    if (this.renderer)
      this.reports.onFallback(`${message} The game is drawn in ${other.toUpperCase()} instead.`);
  }

  private drop(): void {
    this.renderer?.dispose();
    this.renderer = undefined;
  }
}
