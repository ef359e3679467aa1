/** The directions that a plain square lacks, in words. A feature that brings such moves passes them on with its strings. */
export const SIDE_STRINGS = {
  northEast: 'north-east',
  southWest: 'south-west',
  northWest: 'north-west',
  southEast: 'south-east',
  clockwise: 'clockwise',
  anticlockwise: 'anticlockwise',
  outward: 'outward',
  inward: 'inward',
  outClockwise: 'outward-clockwise',
  outAnticlockwise: 'outward-anticlockwise',
};
