import { counted, duration, grouped } from '@semrole/render/terminal';
import { showStatus } from './messages.js';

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

  /** A count with its rate, and the time left if `share` says how much of the work that is. */
  showCount(count: number, noun: string, share: number = 0): void {
    this.draw(count, (pace) => {
      if (!(pace > 0)) return counted(count, noun);
      const left =
        share > 0 && share < 1 ? `, about ${duration((count / share - count) / pace)} left` : '';
      return `${counted(count, noun)}, ${grouped(Math.round(1000 * pace))} a second${left}`;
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
