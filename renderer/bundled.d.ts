/** The module bundled into one script, for a standalone page. */
declare module '*?script' {
  const code: string
  export default code
}

/** The module's default export as JSON, evaluated at build time. */
declare module '*?result' {
  const json: string
  export default json
}

/** The player app as one self-contained HTML document. Main imports it too. */
declare module 'virtual:player-app' {
  const html: string
  export default html
}
