import { extractText, getDocumentProxy } from 'unpdf'

interface OutlineItem {
  title: string
  items: OutlineItem[]
}

const flattenTitles = (items: OutlineItem[]): string[] =>
  items.flatMap((item) => [item.title, ...flattenTitles(item.items)])

/** Parses a PDF, and normalizes the white space of its text. */
export async function readPdf(bytes: Uint8Array) {
  const raw = Buffer.from(bytes).toString('latin1')
  const pdf = await getDocumentProxy(new Uint8Array(bytes))
  const pages = (await extractText(pdf)).text.map((page) => page.replace(/\s+/g, ' '))
  const [, , width, height] = (await pdf.getPage(1)).view
  return {
    pages,
    text: pages.join(' '),
    outline: flattenTitles((await pdf.getOutline()) ?? []).map((title) =>
      title.toLowerCase().replace(/\s+/g, ' ').trim(),
    ),
    millimetres: [width!, height!].map((points) => Math.round((points * 25.4) / 72)),
    fonts: [...raw.matchAll(/\/Type \/FontDescriptor\s+\/FontName \/(?:\w{6}\+)?(\S+)[^>]*>>/g)].map(
      ([descriptor, name]) => ({
        name: name!,
        embedded: descriptor.includes('/FontFile'),
      }),
    ),
    // Terrain is embedded as JPEG. Whatever Chromium rasterises itself is stored losslessly.
    hasRasterisedContent: raw.split('/Subtype /Image').length > raw.split('/DCTDecode').length,
  }
}
