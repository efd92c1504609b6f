import { expect, test } from '@jest/globals';
import { extended } from '@semrole/core';

test.each(['{"b":1,"a":2}', '{"__proto__":{"x":1},"a":2}'])(
  '%s is extended as by a spread',
  (json) => {
    const base = JSON.parse(json);
    expect(JSON.stringify(extended(base, { c: 3, a: 4 }))).toBe(
      JSON.stringify({ ...base, c: 3, a: 4 }),
    );
    expect(JSON.stringify(base)).toBe(json);
  },
);
