import type { LocatedRecord } from './sentence.js';

/** What a reader knows of a block of prose beyond its words. Each of its sentences keeps it. */
export interface SourceContext {
  /** Set when the block is no running prose. */
  kind?: 'heading' | 'item';
  /** The nearest heading above it. */
  heading?: string;
  /** For a list's item: the sentences that lead into its list and those around that, outermost first. */
  leadIns?: string[];
  /** Whose words these are: the name before a transcript's line, or the one whom a mail quotes. */
  speaker?: string;
  /** The time stamp of its line, as written. */
  stamp?: string;
  /** Of a PDF, from 1. */
  page?: number;
  /** When the document was written, in ISO 8601 and in its writer's own time zone. */
  date?: string;
  /** Who wrote the document. */
  author?: string;
}

/**
 * A document's blocks of prose in reading order, each with its place and its context. Every block
 * but the first `continues` the one before, so the documents of a file can share one stream.
 */
export type Document = AsyncIterable<LocatedRecord>;
