// Tests get a copy of the environment that libtensorflow cannot see, so its banner is silenced here.
process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
// The same goes for ONNX Runtime and its telemetry.
process.env.ORT_DISABLE_TELEMETRY = '1';

export default {
  testMatch: ['**/test/**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/.cache/', '<rootDir>/dist/'],
  testEnvironment: './test/support/environment.js',
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  moduleNameMapper: {
    '^@semrole/([a-z-]+)$': '<rootDir>/packages/$1/src/index.ts',
    '^@semrole/([a-z-]+)/([a-z]+)$': [
      '<rootDir>/packages/$1/src/$2/index.ts',
      '<rootDir>/packages/$1/src/$2.ts',
    ],
    '^(\\.{1,2}/.*)\\.js$': '$1',
  },
  // By default jest leaves a core free, which on two cores means one test file at a time.
  maxWorkers: '100%',
  testTimeout: 60_000,
};
