export { answerPipe } from './pipe.js';
export { startServer, type ServerOptions } from './start.js';
export type { Listener } from './listen.js';
