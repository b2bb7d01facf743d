import { useMemo, useState, type ReactElement, type ReactNode } from 'react'
import { PACK_EXTENSION, parseRulePack, serializeRulePack, validatePackSize } from '@shared/formats/rule-pack/file'
import { formatListHeadings, parsePastedList } from '@shared/formats/rule-pack/pasted-list'
import { getCommandError } from '@shared/game/reducer'
import { planPackImport } from '@shared/game/rule-pack-commands'
import type { BattleListKey } from '@shared/model/battle-lists'
import {
  createRulePack,
  getPackEntries,
  isPackKindUsed,
  PACK_KIND_TITLES,
  PACK_KINDS,
  type PackKind,
  type RulePack,
} from '@shared/model/rule-pack'
import { formatList } from '@shared/util/text-format'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { DropZone } from '@renderer/ui/DropZone'
import { Grid, Section } from '@renderer/ui/Layout'
import { showNotice } from '@renderer/ui/notices'
import { Callout, MutedText } from '@renderer/ui/Text'
import { TextArea } from '@renderer/ui/TextField'
import { Checkbox } from '@renderer/ui/Toggles'
import { CommandDialog } from '../../common/commands'
import { useTextDraft } from '../../state/drafts'
import { revealExport, saveFile } from '../../state/exports'
import { useCampaign } from '../../state/store'
import { getValidationMessage } from '../editor/error-message'

interface DialogProps {
  onClose(): void
}

function PackPreview({ pack }: { pack: RulePack }): ReactElement {
  const changes = planPackImport(useCampaign(), pack)
  return (
    <>
      {pack.description && <MutedText>{pack.description}</MutedText>}
      {[...Map.groupBy(changes, ({ kind }) => kind)].map(([kind, kindChanges]) => (
        <Section key={kind} level={3} title={PACK_KIND_TITLES[kind]}>
          {[
            ...Map.groupBy(kindChanges, ({ isUsed, replaced }) =>
              !isUsed ? 'Not used in this campaign' : replaced ? 'Replaces' : 'Adds',
            ),
          ].map(([action, group]) => (
            <p key={action}>
              <strong>{action}:</strong>{' '}
              {formatList(
                group.map(({ entry, replaced }) =>
                  replaced && replaced.name !== entry.name ? `${replaced.name} (with ${entry.name})` : entry.name,
                ),
              )}
              .
            </p>
          ))}
        </Section>
      ))}
    </>
  )
}

interface PreviewDialogProps extends DialogProps {
  title: string
  /** A string is the reader's error message, and null means that there is no input yet. */
  pack: RulePack | string | null
  draft?: { discard(): void }
  children: ReactNode
}

function PreviewDialog({ pack, children, ...dialog }: PreviewDialogProps): ReactElement {
  const campaign = useCampaign()
  const parsedPack = typeof pack === 'string' ? null : pack
  const error = useMemo(
    () => (typeof pack === 'string' ? pack : pack && getCommandError(campaign, { type: 'importRulePack', pack })),
    [campaign, pack],
  )
  return (
    <CommandDialog
      {...dialog}
      size="medium"
      confirm="Add to the campaign"
      command={error ?? (parsedPack ? { type: 'importRulePack', pack: parsedPack } : 'There is nothing to add yet.')}
    >
      {children}
      <div role="alert">{error && <Callout tone="bad">{error}</Callout>}</div>
      {parsedPack && !error && <PackPreview pack={parsedPack} />}
    </CommandDialog>
  )
}

export function ImportPackDialog({ onClose }: DialogProps): ReactElement {
  const [pack, setPack] = useState<RulePack | string | null>(null)
  async function readPackFile(file: File): Promise<void> {
    try {
      validatePackSize(file.size)
      const bytes = await file.arrayBuffer().catch(() => null)
      setPack(bytes ? parseRulePack(new Uint8Array(bytes)) : `${file.name} could not be opened.`)
    } catch (error) {
      setPack(`${file.name} was not read. ${getValidationMessage(error)}`)
    }
  }
  return (
    <PreviewDialog title="Import a rule pack" pack={pack} onClose={onClose}>
      <DropZone accept={[PACK_EXTENSION]} onFiles={([file]) => file && void readPackFile(file)}>
        Drop a {PACK_EXTENSION} file here
      </DropZone>
    </PreviewDialog>
  )
}

export function PasteListDialog({ list, onClose }: DialogProps & { list: BattleListKey }): ReactElement {
  const campaign = useCampaign()
  const draft = useTextDraft(`pasted-list/${list}`)
  const text = draft.value
  const pack = useMemo(() => {
    try {
      return text.trim() === '' ? null : parsePastedList(campaign, list, text)
    } catch (error) {
      return getValidationMessage(error)
    }
  }, [campaign, list, text])
  return (
    <PreviewDialog title={`Paste ${PACK_KIND_TITLES[list]}`} pack={pack} draft={draft} onClose={onClose}>
      <TextArea
        label="Rows from a spreadsheet"
        hint={`With headings, of which only the first is needed: ${formatListHeadings(list)}.`}
        autoFocus
        rows={7}
        value={text}
        onChange={draft.setValue}
      />
    </PreviewDialog>
  )
}

export function ExportPackDialog({ onClose }: DialogProps): ReactElement {
  const campaign = useCampaign()
  const availableKinds = PACK_KINDS.filter(
    (kind) => isPackKindUsed(campaign, kind) && getPackEntries(campaign, kind).length > 0,
  )
  const [omittedKinds, setOmittedKinds] = useState<PackKind[]>([])
  const kinds = availableKinds.filter((kind) => !omittedKinds.includes(kind))
  async function savePack(): Promise<void> {
    if (kinds.length === 0) return
    try {
      const saved = await saveFile(
        campaign.name + PACK_EXTENSION,
        serializeRulePack(createRulePack(campaign, campaign.name, kinds)),
      )
      if (saved === null) return
      showNotice(`Saved ${saved}.`, 'good', { label: 'Show', run: revealExport })
      onClose()
    } catch (error) {
      showNotice(getValidationMessage(error), 'bad')
    }
  }
  const footer = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button variant="primary" type="submit" disabledReason={kinds.length > 0 ? null : 'There is nothing to export.'}>
        Save file…
      </Button>
    </>
  )
  return (
    <Dialog title="Export a rule pack" onClose={onClose} onSubmit={() => void savePack()} footer={footer}>
      <MutedText>
        It holds rules only, including later acts and hidden trackers. Keep the trackers and tables that other rules
        use.
      </MutedText>
      <Grid min={160}>
        {availableKinds.map((kind) => (
          <Checkbox
            key={kind}
            label={`${PACK_KIND_TITLES[kind]} (${getPackEntries(campaign, kind).length})`}
            value={kinds.includes(kind)}
            onChange={(isIncluded) =>
              setOmittedKinds(isIncluded ? omittedKinds.filter((other) => other !== kind) : [...omittedKinds, kind])
            }
          />
        ))}
      </Grid>
    </Dialog>
  )
}
