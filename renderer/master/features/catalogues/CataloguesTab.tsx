import { FolderOpen, Trash2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { FileTrigger } from 'react-aria-components'
import type { CatalogueSet } from '@shared/formats/catalogue/catalogue'
import { getFactionLabel } from '@shared/formats/catalogue/lookup'
import { CATALOGUE_EXTENSIONS, isCataloguePath } from '@shared/formats/catalogue/source-files'
import type { StoredCatalogue } from '@shared/ipc/contract'
import { formatCount, formatList } from '@shared/util/text-format'
import { Button, IconButton } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { DropZone } from '@renderer/ui/DropZone'
import { Card, Row, Screen, Section, Stack } from '@renderer/ui/Layout'
import { Callout, MutedText, Tag } from '@renderer/ui/Text'
import {
  importCatalogues,
  removeCatalogue,
  useActiveCatalogueId,
  useCatalogueSet,
  useCatalogueState,
} from '../../state/catalogues'
import styles from './catalogues.module.css'
import { PriceChanges } from './PriceChanges'

const formatImportTime = (time: number): string =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

export function CataloguesTab(): ReactElement {
  const stored = useCatalogueState((state) => state.stored) ?? []
  const isUnreadable = useCatalogueState((state) => state.loaded?.isUnreadable)
  const [activeId, setActiveId] = useActiveCatalogueId()
  const set = useCatalogueSet()
  const [pendingRemoval, setPendingRemoval] = useState<StoredCatalogue | null>(null)
  return (
    <Screen
      title="Catalogues"
      detail="Optional. With the community’s unit data you pick units, honours and Enhancements instead of typing them."
      narrow
    >
      <ImportSection onImported={setActiveId} />
      {stored.length > 0 && (
        <Section
          title="On this computer"
          detail="The campaign keeps what it has used, and opens anywhere without them."
        >
          {stored.map((catalogue) => (
            <Card key={catalogue.id}>
              <Row gap={12}>
                <Stack gap={2} className={styles.grow}>
                  <strong>{catalogue.name}</strong>
                  <MutedText small>Imported {formatImportTime(catalogue.importedAt)}</MutedText>
                </Stack>
                {catalogue.id === activeId ? (
                  <Tag tone="good">In use</Tag>
                ) : (
                  <Button size="small" onPress={() => setActiveId(catalogue.id)}>
                    Use in this campaign
                  </Button>
                )}
                <IconButton
                  icon={Trash2}
                  label={`Remove ${catalogue.name}`}
                  onPress={() => setPendingRemoval(catalogue)}
                />
              </Row>
              {catalogue.id === activeId && set && <SetSummary set={set} />}
              {catalogue.id === activeId && isUnreadable && (
                <Callout tone="bad">The stored copy cannot be read. Remove it, and import the files again.</Callout>
              )}
            </Card>
          ))}
        </Section>
      )}
      {set && <PriceChanges key={activeId} set={set} />}
      {pendingRemoval && <RemovalDialog catalogue={pendingRemoval} onClose={() => setPendingRemoval(null)} />}
    </Screen>
  )
}

function ImportSection({ onImported }: { onImported(id: string): void }): ReactElement {
  const { runningImport, importError } = useCatalogueState()

  async function importFiles(files: File[]): Promise<void> {
    const id = await importCatalogues(files)
    if (id !== null) onImported(id)
  }

  function importDirectory(files: FileList | null): void {
    if (files) void importFiles([...files].filter((file) => isCataloguePath(file.webkitRelativePath)))
  }

  return (
    <Section
      title="Import"
      detail="In your browser, open github.com/BSData/wh40k-11e or wh40k-10e, and choose Code, then Download ZIP."
      actions={
        !runningImport && (
          <FileTrigger acceptDirectory onSelect={importDirectory}>
            <Button variant="quiet" size="small" icon={FolderOpen}>
              Choose a folder…
            </Button>
          </FileTrigger>
        )
      }
    >
      {runningImport ? (
        <Card>
          <Row gap={16}>
            <Stack gap={4} className={styles.grow}>
              <progress aria-label="Importing catalogues" value={runningImport.fraction} />
              <MutedText small>Reading {runningImport.fileName || 'the files'}…</MutedText>
            </Stack>
            <Button onPress={runningImport.cancel}>Cancel</Button>
          </Row>
        </Card>
      ) : (
        <DropZone multiple accept={['.zip', ...CATALOGUE_EXTENSIONS]} onFiles={(files) => void importFiles(files)}>
          Drop the zip here
        </DropZone>
      )}
      {importError && (
        <Callout tone="bad">
          <span role="alert">{importError} Nothing was imported.</span>
        </Callout>
      )}
    </Section>
  )
}

function SetSummary({ set: { factions, missingFiles } }: { set: CatalogueSet }): ReactElement {
  return (
    <>
      <MutedText>
        {formatCount(factions.length, 'faction')}: {formatList(factions.map(getFactionLabel).sort())}.
      </MutedText>
      {missingFiles.length > 0 && (
        <Callout tone="accent">
          Missing from the import: {formatList(missingFiles)}. The units and honours in{' '}
          {missingFiles.length > 1 ? 'those files' : 'that file'} are not offered.
        </Callout>
      )}
    </>
  )
}

function RemovalDialog({ catalogue, onClose }: { catalogue: StoredCatalogue; onClose(): void }): ReactElement {
  function confirmRemoval(): void {
    void removeCatalogue(catalogue.id)
    onClose()
  }
  const footer = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button variant="primary" onPress={confirmRemoval}>
        Remove
      </Button>
    </>
  )
  return (
    <Dialog title={`Remove ${catalogue.name}?`} onClose={onClose} footer={footer}>
      <p>No campaign loses a unit or an honour. To pick from these catalogues again, import them again.</p>
    </Dialog>
  )
}
