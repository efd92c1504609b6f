export { claimDraft } from './drafts.js';
