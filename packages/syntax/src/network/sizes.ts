/** The shape of the network. The two LSTM widths are those of one direction. */
export interface ParserSizes {
  embedding: number;
  lstm: number;
  layers: number;
  arc: number;
  relation: number;
  roleLstm: number;
  /** The hidden layer through which the role tagger sees a token or a predicate. */
  roleInput: number;
  /** The width of the product of a token and its predicate. */
  rolePair: number;
}

export const DEFAULT_SIZES: ParserSizes = {
  embedding: 64,
  lstm: 160,
  layers: 2,
  arc: 160,
  relation: 96,
  roleLstm: 80,
  roleInput: 128,
  rolePair: 24,
};
