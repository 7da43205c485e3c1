import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testTimeout: 120_000, // No test is timed, and a machine may be busy.
    server: { deps: { external: [/\/dist\//] } }, // The built package runs as it is.
  },
});
