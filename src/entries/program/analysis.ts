// What reads a record as a search of a maze.
export { examine } from '../../judge/homework/program/examine.js';
export { mazeTextFor, ownMazeOf } from '../../judge/program/own-maze.js';
export { inferSearch } from '../../judge/program/infer-search.js';
