/** The bundler imports a Java file as text. */
declare module '*.java?raw' {
  const text: string;
  export default text;
}
