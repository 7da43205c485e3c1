import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  // Drawing in software is slow, and slower on a busy machine. No test depends on how slow.
  test: { fileParallelism: false, testTimeout: 120_000, hookTimeout: 120_000 },
  build: {
    modulePreload: false,
    chunkSizeWarningLimit: 800,
    // three.js gets a file of its own, so that the rest can be weighed.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'three', test: /node_modules[\\/]three[\\/]/ }] } },
    },
  },
});
