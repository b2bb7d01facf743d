import js from '@eslint/js'
import hooks from 'eslint-plugin-react-hooks'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const restrictImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] })
const platform = { regex: '^(electron|node:)', message: 'Only main/ may use Electron or Node.' }
const main = { regex: '(^|/)main/', message: 'Reach main through the IPC contract in shared/ipc.' }
const renderer = { regex: '(^@|/)renderer/', message: 'Only the renderer may import the renderer.' }
const ui = { regex: '^(react|konva|zustand)', message: 'shared/ must not import UI libraries.' }
const pure = [platform, main, renderer, ui]

export default defineConfig(
  { ignores: ['**/out', 'dist', '.cache', 'test-results', '**/node_modules'] },
  js.configs.recommended,
  ts.configs.strict,
  { files: ['**/*.{mjs,cjs,js}'], languageOptions: { globals: globals.node } },
  {
    files: ['{main,renderer,shared}/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // State is keyed by id, so removing a thing is deleting its key.
      '@typescript-eslint/no-dynamic-delete': 'off',
      eqeqeq: 'error',
    },
  },
  {
    files: ['tests/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await fc.assert, or its failure does not fail the test.',
        },
      ],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['main/**'], rules: restrictImports(renderer) },
  {
    files: ['renderer/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': hooks },
    rules: {
      ...restrictImports(platform, main),
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
    },
  },
  {
    files: ['renderer/print/**/*.{ts,tsx}'],
    rules: {
      ...restrictImports(platform, main, {
        regex: '^zustand|/master/',
        message: 'Printed components take a view as props.',
      }),
      'no-restricted-properties': ['error', { object: 'window', property: 'hexmarshal' }],
    },
  },
  {
    files: ['renderer/projector/**/*.{ts,tsx}'],
    rules: restrictImports(platform, main, {
      regex: '/master/',
      message: 'The projector is made from the public view alone.',
    }),
  },
  {
    files: ['shared/**/*.ts'],
    rules: {
      ...restrictImports(...pure),
      'no-restricted-globals': ['error', 'window', 'document', 'process', 'crypto', 'performance', 'fetch'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
  {
    files: ['tests/**'],
    rules: { '@typescript-eslint/no-explicit-any': 'off', '@typescript-eslint/no-non-null-assertion': 'off' },
  },
)
