import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default typescript.config(
  { ignores: ['dist/'] },
  js.configs.recommended,
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommended],
  },
  {
    files: ['src/core/**', 'src/view/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: ['lit', 'lit/*', '**/element/**'] }] },
  },
  {
    files: ['**/*.js'],
    languageOptions: { globals: { ...globals.node, ...globals.browser, MazeAnimator: 'readonly' } },
  },
  { files: ['test/element/**'], languageOptions: { globals: globals.mocha } },
);
