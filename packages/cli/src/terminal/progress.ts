import { showStatus } from './messages.js';
import { counted, duration, grouped } from './wording.js';

const BAR_WIDTH = 24;
const REDRAW_MILLISECONDS = 200;

/** One piece of work on the status line. It draws when it is told, as long work blocks timers. */
export class Progress {
  private start?: { time: number; done: number };
  private drawnAt = -Infinity;

  constructor(private readonly title: string) {}

  /** A bar with the time left. */
  showShare(share: number): void {
    this.draw(share, (pace) => {
      const bar = '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
      const left = pace > 0 ? `, ${duration((1 - share) / pace)} left` : '';
      return `${bar} ${Math.floor(100 * share)}%${left}`;
    });
  }

  /** For work whose size is not known. */
  showCount(count: number, noun: string): void {
    this.draw(count, (pace) => {
      const speed = pace > 0 ? `, ${grouped(Math.round(1000 * pace))} a second` : '';
      return counted(count, noun) + speed;
    });
  }

  showText(text: string): void {
    this.draw(0, () => text);
  }

  /** The pace, per millisecond, counts from the first report: a resumed run starts part-way. */
  private draw(done: number, describe: (pace: number) => string): void {
    const time = performance.now();
    const start = (this.start ??= { time, done });
    if (time - this.drawnAt < REDRAW_MILLISECONDS) return;
    this.drawnAt = time;
    showStatus(`${this.title} ${describe((done - start.done) / (time - start.time))}`);
  }
}
