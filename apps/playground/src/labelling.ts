import type { LabelOptions } from '@semrole/pipeline';
import type {
  CheckReply,
  LabelReply,
  LoadReply,
  ModelChoice,
  Reply,
  Request,
  Source,
} from './messages.js';

const NO_WORKER =
  'The labeller could not run. Serve the whole folder over HTTP, as npm run playground does.';

interface Listeners {
  load(reply: LoadReply): void;
  check(reply: CheckReply): void;
  label(reply: LabelReply): void;
}

/** The page's end of the worker. It passes on the replies to the latest request of each kind. */
export class Labelling {
  private readonly jobs = { load: 0, check: 0, label: 0 };
  private worker?: Worker;

  constructor(private readonly listeners: Listeners) {}

  load(choice: ModelChoice): void {
    this.ask({ type: 'load', job: ++this.jobs.load, choice });
  }

  check(file: File): void {
    this.ask({ type: 'check', job: ++this.jobs.check, file });
  }

  label(source: Source, options: LabelOptions): void {
    this.ask({ type: 'label', job: ++this.jobs.label, source, options });
  }

  stop(): void {
    this.jobs.label++;
    this.ask({ type: 'stop' });
  }

  private ask(request: Request): void {
    if (location.protocol === 'file:') return this.giveUp();
    try {
      (this.worker ??= this.start()).postMessage(request);
    } catch {
      this.giveUp();
    }
  }

  private start(): Worker {
    const worker = new Worker('scripts/label-worker.js', { type: 'module' });
    worker.addEventListener('error', () => this.giveUp());
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      if (data.job !== this.jobs[data.to]) return;
      if (data.to === 'load') this.listeners.load(data);
      else if (data.to === 'check') this.listeners.check(data);
      else this.listeners.label(data);
    });
    return worker;
  }

  /** The next request starts another worker. */
  private giveUp(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.listeners.load({ type: 'failed', message: NO_WORKER });
  }
}
