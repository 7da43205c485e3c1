import javascript from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['build*/', 'tests/levels/', '**/dist/', '**/generated/']),
  javascript.configs.recommended,
  typescript.configs.strict,
  // tsc finds undefined names, and knows each platform's globals.
  { rules: { 'no-undef': 'off', 'max-lines-per-function': ['error', 60] } },
  { files: ['**/*.test.*'], rules: { 'max-lines-per-function': 'off' } },
);
