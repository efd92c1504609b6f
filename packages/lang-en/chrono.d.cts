import type { Chrono } from 'chrono-node';

/** Loads the English parser of chrono-node when it is first called. */
declare function loadChrono(): { casual: Chrono };
export = loadChrono;
