/** The bundler imports a Python file as text. */
declare module '*.py?raw' {
  const text: string;
  export default text;
}
