import { InvalidArgumentError, Option } from 'commander';

type Parse<Value> = (text: string) => Value;

function numberWhere(holds: (value: number) => boolean, expected: string): Parse<number> {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (holds(value)) return value;
    throw new InvalidArgumentError(`Give ${expected}.`);
  };
}

export const integer = numberWhere(Number.isSafeInteger, 'a whole number');

export const count = numberWhere(
  (value) => Number.isSafeInteger(value) && value >= 1,
  'a whole number of at least 1',
);

export const countOrZero = numberWhere(
  (value) => Number.isSafeInteger(value) && value >= 0,
  'a whole number of at least 0',
);

export const positive = numberWhere((value) => value > 0 && value < Infinity, 'a number above 0');

export const share = numberWhere((value) => value >= 0 && value <= 1, 'a number from 0 to 1');

export const fraction = numberWhere((value) => value >= 0 && value < 1, '0 or more, below 1');

/** One of `choices`, in any letter case. */
function oneOf<Choice extends string>(choices: readonly Choice[]): Parse<Choice> {
  return (text) => {
    const found = choices.find((choice) => choice === text.toLowerCase());
    if (found !== undefined) return found;
    throw new InvalidArgumentError(`Use one of ${choices.join(', ')}.`);
  };
}

/** Values between commas. The option may also be repeated. */
export function listOf<Value>(parse: Parse<Value>): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => {
    const items = text.split(',').map((item) => item.trim());
    return [...earlier, ...items.filter((item) => item !== '').map(parse)];
  };
}

/** One value each time that the option is given, since a path may hold a comma. */
export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

export function choiceOption(flags: string, help: string, choices: readonly string[]): Option {
  return new Option(flags, help).choices(choices).argParser(oneOf(choices));
}

export function predictOption(layers: readonly string[]): Option {
  const help = `discard and predict these layers of the input: ${layers.join(', ')}`;
  return new Option('--predict <layers>', help).argParser(listOf(oneOf(layers)));
}

export function taskOption(): Option {
  const tasks = ['spans', 'heads', 'framenet'];
  return choiceOption('--task <task>', 'by default it follows from the data', tasks);
}
