import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/', 'dist/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' } },
  {
    files: ['shell/src/**'],
    languageOptions: {
      globals: {
        ...globals.browser,
        WASM_FILE: 'readonly',
        LATER_WASM_FILE: 'readonly',
        WORKER_FILES: 'readonly',
        ASSET_FILES: 'readonly',
      },
    },
  },
  { files: ['shell/worker/**'], languageOptions: { globals: { ...globals.worker, ...globals.serviceworker } } },
  { files: ['frontend/js/**'], languageOptions: { globals: globals['shared-node-browser'] } },
  { files: ['scripts/**', '*.js'], languageOptions: { globals: globals.node } },
  // Tests run in Node, and hand functions to the page.
  { files: ['tests/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
