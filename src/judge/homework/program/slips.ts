/** The kinds of slip that `markProgram` gives, named for the teacher. */
export const PROGRAM_SLIP_STRINGS = {
  slipProgramThroughWall: 'Goes through a wall',
  slipProgramOutside: 'Goes off the grid',
  slipProgramJump: 'Jumps to a cell that it has no way to',
  slipProgramRevisit: 'Keeps entering the same cells',
  slipProgramMissedMove: 'Leaves an open way untried',
  slipProgramWrongResult: 'Reports a wrong result',
  slipProgramNotShortest: 'Gives a path that is not a shortest one',
  slipProgramError: 'Stops with an error',
  slipProgramTimeout: 'Was still running at the limit',
  slipProgramOwnMaze: 'Searches a maze of its own',
  slipProgramUnsure: 'Could not be followed: its position is unsure',
  slipProgramNoSearch: 'Shows no search',
};
