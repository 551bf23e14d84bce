import js from '@eslint/js';
import globals from 'globals';

export default [
  {ignores: ['build*/']},
  js.configs.recommended,
  {rules: {'eqeqeq': 'error', 'no-var': 'error', 'prefer-const': 'error', 'no-shadow': 'error'}},
  {files: ['web/**'], languageOptions: {globals: globals.browser}},
  {files: ['tests/**', 'benchmarks/**'], languageOptions: {globals: {...globals.node, ...globals.browser}}},
];
