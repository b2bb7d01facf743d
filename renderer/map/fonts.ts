const FONT_FACES = ['400 1em Barlow', '500 1em Barlow', '600 1em Barlow', '600 1em "Barlow Condensed"']

/** Loads the default font faces and those that `text` needs. A canvas does not repaint when a font loads. */
export function loadFonts(text = ''): Promise<unknown> {
  const loads = FONT_FACES.map((face) => document.fonts.load(face, `A${text}`))
  return Promise.all(text ? [...loads, document.fonts.load('600 1em "Noto Sans"', text)] : loads)
}
