import type { ListedPlayer } from '@shared/formats/opening-figures/player-list'
import type { TeamOptions } from '@shared/game/create-campaign'
import { LIMITS } from '@shared/model/limits'
import { throwValidationError } from '@shared/util/errors'
import { normalizeName } from '@shared/util/text-format'
import { createRandomId } from '../../state/ids'
import { createEmptyPlayerDetails } from '../players/details'
import { createTeamDetails } from '../teams/TeamEditor'
import type { CampaignForm, PlayerRow } from './campaign-draft'

type FormTeams = Pick<CampaignForm, 'rows' | 'teams'>

/** Creates two teams if there are none, and puts each unassigned player in the smallest. */
export function fillTeams(form: FormTeams): FormTeams {
  const teams = [...form.teams]
  if (teams.length === 0) while (teams.length < 2) teams.push({ id: createRandomId(), ...createTeamDetails(teams) })
  const rows = [...form.rows]
  const countMembers = (id: string): number => rows.filter(({ team }) => team === id).length
  rows.forEach((row, index) => {
    if (row.team !== undefined) return
    rows[index] = { ...row, team: teams.toSorted((a, b) => countMembers(a.id) - countMembers(b.id))[0]?.id }
  })
  return { rows, teams }
}

/** Omits teams that have no players. */
export function getTeamOptions({ rows, teams }: FormTeams): TeamOptions[] {
  return teams
    .map(({ id, ...details }) => ({
      ...details,
      playerIndexes: rows.flatMap(({ team }, index) => (team === id ? index : [])),
    }))
    .filter(({ playerIndexes }) => playerIndexes.length > 0)
}

/** The form's fields for a pasted list. Its teams, if it has any, replace the form's. */
export function convertPlayerList(players: readonly ListedPlayer[]): Partial<CampaignForm> {
  const rows: PlayerRow[] = []
  const teams: CampaignForm['teams'] = []
  for (const { team: teamName, ...names } of players) {
    let team = teams.find(({ name }) => normalizeName(name) === normalizeName(teamName))
    if (teamName && !team) teams.push((team = { ...createTeamDetails(teams), id: createRandomId(), name: teamName }))
    const details = { ...createEmptyPlayerDetails(rows.map((row) => row.details)), ...names }
    rows.push({ key: rows.length + 1, details, team: team?.id ?? null })
  }
  if (teams.length > LIMITS.teams)
    throwValidationError(`That list has ${teams.length} teams. A campaign can have at most ${LIMITS.teams}.`)
  return teams.length > 0
    ? { rows, teams, usesTeams: true }
    : { rows: rows.map(({ key, details }) => ({ key, details })) }
}
