export { toAllenNlp, type AllenNlpSentence, type AllenNlpVerb } from './allennlp-writer.js';
export { foreignFormatOf, fromForeignJson, type ForeignFormat } from './foreign-json.js';
