/** See `web/script-plugin.ts`. */
declare module '*?script' {
  const text: string;
  export default text;
}
