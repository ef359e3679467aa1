import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default typescript.config(
  { ignores: ['dist/', 'site/', 'test/programs/', 'test/look-alikes/', 'test/solvers/', 'test/cli/programs/'] },
  js.configs.recommended,
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.recommended],
  },
  {
    files: ['src/**/*.ts'],
    rules: {
      // A method names the parameters that only a subclass uses.
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      // An interface is merged into a global one.
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
    },
  },
  {
    files: ['**/*.js'],
    languageOptions: { globals: { ...globals.node, ...globals.browser, MazeAnimator: 'readonly' } },
  },
  { files: ['test/element/**', 'test/support/element.js'], languageOptions: { globals: globals.mocha } },
);
