// Errors about loading, the element's settings and share links.
import { messageMaker } from '../message.js';

export const errors = {
  // Loading.
  srcServerError: 'src {address} could not be loaded: the server answered {status}. Check the address.',
  srcUnreachable:
    'src {address} could not be loaded: this page cannot reach it. Put the file on the same site as the page, or put the maze in a <pre>.',
  featureNotLoaded:
    'The {feature} feature could not be loaded. Reload the page, or check that all of the script’s folder is served. ({error})',
  distFileNotLoaded:
    '{file} could not be loaded from {address}. Keep the files of dist/ together, or name their folder in <meta name="{meta}" content="…">.',
  readerMissing: 'A maze’s text cannot be read without the reader feature.',

  // Settings.
  settingsConflict: '{name} does not work together with {other}. Remove one of them.',
  functionInAttribute: 'A link or an attribute cannot hold a function. Choose a {name} by name.',
  diagonalsNeedsValue: 'diagonals needs a value: safe or any.',
  shapeWithText: 'A maze given as text keeps its own cells: leave out either the text, or shape and mask.',

  // Share links.
  linkTooNew: 'This link needs a newer version of maze-animator. Ask the page’s author to update it.',
  linkCutShort: 'This link is incomplete. Copy the whole link, which ends in "maze.end=1".',
  linkChangesHomework: 'This page is homework, so a link cannot change its settings.',
  linkHalfCharacter:
    'This maze contains an incomplete Unicode character, which a link cannot hold. Copy the embed code instead.',
  testUnavailable:
    'A program can be tested only while the element is on the page and shows a maze, and not in a replay.',
} as const;

export const errorMessage = messageMaker(errors);
