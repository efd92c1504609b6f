export { loadTfjsEngine } from './engine.js';
