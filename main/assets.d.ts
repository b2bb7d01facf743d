/** The path of a file copied beside the built main process. */
declare module '*?asset' {
  const path: string
  export default path
}
