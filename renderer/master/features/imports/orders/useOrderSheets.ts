import { useMemo, useState } from 'react'
import { z } from 'zod'
import type { Campaign } from '@shared/model/campaign'
import { validateOrders, type RowOverride, type OrderResult } from '@shared/formats/orders/validate'
import { readOrderFile, readOrders } from '@shared/formats/orders/read'
import type { OrderSheet } from '@shared/formats/orders/row'
import { useDraft, useTextDraft } from '../../../state/drafts'
import { tryParse, tryParseAsync, type ParseResult } from '@shared/util/parse-result'
import { readFileBytes } from '../sources'

const PASTE_NAME = 'Pasted text'
const pastesSchema = z.array(z.object({ id: z.string(), text: z.string() }))
const NO_PASTES: z.infer<typeof pastesSchema> = []

/** A file, or a sealed paste. */
interface Attachment {
  id: string
  name: string
  sheet: ParseResult<OrderSheet>
}

export interface PreviewRow {
  key: string
  result: OrderResult
  fix: RowOverride
}

export interface OrderSheets {
  text: string
  setText(text: string): void
  /** The parse error of the typed text. */
  errorMessage: string | null
  attachments: Attachment[]
  attachText(text: string): void
  attachFiles(files: File[]): Promise<void>
  removeAttachments(ids: readonly string[]): void
  discardDrafts(): void
  rows: PreviewRow[]
  ignoredLines: OrderSheet['ignoredLines']
  fixRow(key: string, fix: RowOverride): void
}

/** Parses and validates all order sources together: attachments first, then the typed text. */
export function useOrderSheets(campaign: Campaign, sealed: boolean, pastedText?: string): OrderSheets {
  const { value: text, setValue: setText } = useTextDraft(`orders/${campaign.turn}`)
  const sealedPastes = useDraft({
    field: `sealed-orders/${campaign.turn}`,
    schema: pastesSchema,
    initialValue: NO_PASTES,
  })
  // Restored only while sealed, or the preview would show their destinations.
  const [attachments, setAttachments] = useState<Attachment[]>(() =>
    [...(sealed ? sealedPastes.value : []), ...(pastedText ? [{ id: 'inbox', text: pastedText }] : [])].map(
      ({ id, text }) => ({
        id,
        name: PASTE_NAME,
        sheet: tryParse(() => readOrders(campaign, text)),
      }),
    ),
  )
  const [fixes, setFixes] = useState<Record<string, RowOverride>>({})
  const parsedText = useMemo(() => (text.trim() ? tryParse(() => readOrders(campaign, text)) : null), [campaign, text])

  const { rows, ignoredLines } = useMemo(() => {
    const sheets = [...attachments.map(({ sheet }) => sheet), parsedText].flatMap((sheet) => sheet?.value ?? [])
    const parsedRows = sheets.flatMap((sheet) => sheet.rows)
    // Keyed by content, so that a fix stays with its row while other lines are edited.
    const occurrenceCounts = new Map<string, number>()
    const keys = parsedRows.map(
      (row) => `${occurrenceCounts.set(row.text, (occurrenceCounts.get(row.text) ?? 0) + 1).get(row.text)} ${row.text}`,
    )
    const results = validateOrders(
      campaign,
      parsedRows,
      keys.map((key) => fixes[key]),
    )
    return {
      rows: results.map((result, index) => {
        const key = keys[index] ?? ''
        return { key, result, fix: fixes[key] ?? {} }
      }),
      ignoredLines: sheets.flatMap((sheet) => sheet.ignoredLines),
    }
  }, [attachments, campaign, fixes, parsedText])

  function addAttachment(name: string, sheet: ParseResult<OrderSheet>): string {
    const id = crypto.randomUUID()
    setAttachments((before) => [...before, { id, name, sheet }])
    return id
  }

  return {
    text,
    setText,
    errorMessage: parsedText?.refusal ?? null,
    attachments,
    attachText(pasted) {
      const id = addAttachment(
        PASTE_NAME,
        tryParse(() => readOrders(campaign, pasted)),
      )
      sealedPastes.setValue((pastes) => [...pastes, { id, text: pasted }])
    },
    async attachFiles(files) {
      for (const file of files) {
        const { value: bytes, refusal = '' } = await readFileBytes(file)
        addAttachment(file.name, bytes ? await tryParseAsync(() => readOrderFile(campaign, bytes)) : { refusal })
      }
    },
    removeAttachments(ids) {
      setAttachments((before) => before.filter(({ id }) => !ids.includes(id)))
      sealedPastes.setValue((pastes) => pastes.filter(({ id }) => !ids.includes(id)))
    },
    discardDrafts() {
      setText('')
      sealedPastes.discard()
    },
    rows,
    ignoredLines,
    fixRow: (key, fix) => setFixes((before) => ({ ...before, [key]: { ...before[key], ...fix } })),
  }
}
