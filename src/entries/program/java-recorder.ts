// The text of MazeRecord.java, for the panel's download button.
export { default as source } from '../../sandbox/java/MazeRecord.java?raw';
