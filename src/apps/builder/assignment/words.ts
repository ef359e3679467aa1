// The builder borrows the element's words for symbols, answers and errors, in the teacher's language.
import { html } from 'lit';
import { MazeError } from '../../../core/errors.js';
import { type Translate, translator } from '../../../element/text/translator.js';
import { editStrings } from '../../../lang/en/edit.js';
import { programStrings } from '../../../lang/en/program.js';
import { translationOf } from '../../../lang/registry.js';

export const elementWords = (): Translate =>
  translator(
    [{ strings: editStrings }, { strings: programStrings }],
    {},
    undefined,
    translationOf(document.documentElement),
  );

export const errorNote = (error: Error | undefined) =>
  error &&
  html`<p class="warning" role="alert">
    ${error instanceof MazeError ? elementWords().message(error.description) : error.message}
  </p>`;
