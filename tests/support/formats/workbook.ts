import { strToU8, zipSync } from 'fflate'

type Cell = string | number | null

const escapeXml = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')

function formatRow(cells: readonly Cell[], rowIndex: number): string {
  const xml = cells.map((cell, columnIndex) => {
    const address = `${String.fromCharCode(65 + columnIndex)}${rowIndex + 1}`
    if (cell === null) return ''
    return typeof cell === 'number'
      ? `<c r="${address}"><v>${cell}</v></c>`
      : `<c r="${address}" t="inlineStr"><is><t>${escapeXml(cell)}</t></is></c>`
  })
  return `<row r="${rowIndex + 1}">${xml.join('')}</row>`
}

/** A minimal `.xlsx` file. A sheet is its rows (up to 26 columns), or the XML inside its `sheetData`. */
export function createWorkbook(sheets: Record<string, Cell[][] | string>, hiddenNames: string[] = []): Uint8Array {
  const namespace = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
  const entries = Object.entries(sheets)
  const sheetTags = entries.map(
    ([name], index) =>
      `<sheet name="${escapeXml(name)}" sheetId="${index + 1}" state="${hiddenNames.includes(name) ? 'hidden' : 'visible'}" r:id="r${index}"/>`,
  )
  const relationshipTags = entries.map(
    (_, index) => `<Relationship Id="r${index}" Type="${namespace}/worksheet" Target="worksheets/sheet${index}.xml"/>`,
  )
  return zipSync({
    '[Content_Types].xml': strToU8('<Types/>'),
    'xl/workbook.xml': strToU8(`<workbook xmlns:r="${namespace}"><sheets>${sheetTags.join('')}</sheets></workbook>`),
    'xl/_rels/workbook.xml.rels': strToU8(`<Relationships>${relationshipTags.join('')}</Relationships>`),
    ...Object.fromEntries(
      entries.map(([, rows], index) => [
        `xl/worksheets/sheet${index}.xml`,
        strToU8(
          `<worksheet><sheetData>${typeof rows === 'string' ? rows : rows.map(formatRow).join('')}</sheetData></worksheet>`,
        ),
      ]),
    ),
  })
}
