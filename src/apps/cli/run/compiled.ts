// The toolchains that start a process for each maze.
export { cppToolchain, cToolchain } from './c.js';
export { commandToolchain } from './command.js';
export { javaToolchain } from './java.js';
