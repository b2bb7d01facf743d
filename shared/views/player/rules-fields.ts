// The allow-list of the state fields that a player's device needs to run the rules.
import type { Act } from '../../model/acts'
import type { Campaign, Prompt } from '../../model/campaign'
import type { ClassicForce, ClassicUnit } from '../../model/classic'
import type {
  CrusadeForce,
  CrusadeUnit,
  Game,
  Honour,
  LedgerEntry,
  Participation,
  UnitResult,
  VictorBonus,
} from '../../model/crusade'
import type { BattleRecord, ResultBand, Scoring } from '../../model/scoring'
import type { ResultAmounts, Tracker, TrackerAccount, TrackerEntry, TrackerHolder } from '../../model/trackers'
import type {
  Battle,
  BattleTerms,
  Bonus,
  CountsFor,
  Effect,
  Order,
  Outcome,
  Scenario,
  Side,
  TurnRecord,
} from '../../model/turn'
import { copyEach, copyScalars, copyValues, createCopier } from './field-rules'
import type { BattleModifier, Purchase, RuleData } from '../../model/rule-data'
import type { ChosenAgenda } from '../../model/agendas'
import type { Agenda, Blessing, Mission } from '../../model/battle-lists'

type Crusade = Campaign['crusade']

const omitText = (): string => ''

export const copyAct = createCopier<Act>({
  id: true,
  order: true,
  name: true,
  turnCount: true,
  battlePoints: true,
  rule: true,
  missions: true,
})

const copyVictorBonus = createCopier<VictorBonus>({
  note: true,
  requisitionPoints: true,
  xp: true,
  everyUnit: true,
  mark: true,
  honour: true,
})

const AGENDA_FIELDS = {
  id: true,
  name: true,
  text: true,
  codex: true,
  marksPerReward: true,
  maxRewards: true,
  xp: true,
  tracker: true,
  amount: true,
} as const

const BATTLE_LIST_RULES = {
  missions: copyValues(
    createCopier<Mission>({ id: true, order: true, name: true, text: true, bonus: copyVictorBonus }),
  ),
  agendas: copyValues(createCopier<Agenda>({ ...AGENDA_FIELDS, order: true })),
  blessings: copyValues(createCopier<Blessing>({ id: true, order: true, name: true, text: true })),
}

export const copyScenario = createCopier<Scenario>({
  id: true,
  name: true,
  afterTurn: true,
  briefing: true,
  rewards: true,
  unlocks: true,
  grantsArmy: true,
})

export const copyOrder = createCopier<Order>({ to: true, sealed: true, decreed: true })

export const copyEffect = createCopier<Effect>({
  id: true,
  order: true,
  kind: true,
  player: true,
  army: true,
  against: true,
  codex: true,
})

export const copyTurnRecord = createCopier<TurnRecord>({
  start: true,
  weeks: true,
  absent: true,
  byes: true,
  playedEarly: true,
  retrainings: true,
  story: omitText,
  gazette: () => ({ headline: null, mentions: null }),
  scores: copyScalars,
})

/** Open prompts are shown on the projector, so `args` has no secret. */
export const copyPrompt = createCopier<Prompt>({ id: true, queue: true, order: true, kind: true, args: (args) => args })

function copyBonus(bonus: Bonus): Bonus {
  if (bonus.kind !== 'outproduce') return { kind: bonus.kind, from: bonus.from }
  return { kind: bonus.kind, factories: bonus.factories, against: bonus.against, percent: bonus.percent }
}

const copyOutcome = createCopier<Outcome>({ ending: true, winner: true, retreater: true, scores: true })

const MODIFIER_FIELDS = { player: true, name: true, text: true, percent: true } as const
const copyModifier = createCopier<BattleModifier>(MODIFIER_FIELDS)
export const copyPendingModifier = createCopier<BattleModifier & { id: string; order: number }>({
  ...MODIFIER_FIELDS,
  id: true,
  order: true,
})

export const copyPurchase = createCopier<Purchase>({
  id: true,
  order: true,
  requisition: true,
  name: true,
  text: true,
  isUpgrade: true,
  player: true,
  unit: true,
})

/** These kinds of rule data are house rules, and public in full. */
export const copyRuleData = createCopier<RuleData>({
  ...BATTLE_LIST_RULES,
  tables: (entries) => entries,
  requisitions: (entries) => entries,
  buildings: (entries) => entries,
  incomes: (entries) => entries,
})

export const copyBattle = createCopier<Battle>({
  id: true,
  order: true,
  kind: true,
  turn: true,
  declaredTurn: true,
  criterion: true,
  scenario: true,
  wager: true,
  site: true,
  date: true,
  points: true,
  mission: true,
  tableNumber: true,
  format: true,
  fortifications: true,
  status: true,
  victor: true,
  story: omitText,
  sides: copyEach(createCopier<Side>({ players: true, standsInFor: true, armies: copyScalars })),
  countsFor: createCopier<CountsFor>({ forces: true, score: true, map: true }),
  act: createCopier<NonNullable<Battle['act']>>({ name: true, rule: true }),
  terms: createCopier<BattleTerms>({
    defender: true,
    choicePercent: true,
    bonuses: copyEach(copyEach(copyBonus)),
    effects: copyEach(copyEffect),
    modifiers: copyEach(copyModifier),
  }),
  modifiers: copyEach(copyModifier),
  games: copyEach(createCopier<Battle['games'][number]>({ outcome: copyOutcome })),
  effects: copyEach(copyEffect),
})

export const copyTracker = createCopier<Tracker>({
  id: true,
  order: true,
  name: true,
  scope: true,
  min: true,
  max: true,
  initial: true,
  visibility: true,
  resetsEachAct: true,
  codex: true,
  decidesOwner: true,
  gains: createCopier<ResultAmounts>({ win: true, draw: true, loss: true }),
})

export const copyTrackerAccount = createCopier<TrackerAccount>({
  value: true,
  initial: true,
  holder: createCopier<TrackerHolder>({ id: true, hex: true }),
  ledger: copyEach(createCopier<TrackerEntry>({ turn: true, amount: true, reason: true, battle: true })),
})

export const copyScoring = createCopier<Scoring>({
  hexes: true,
  hexTiming: true,
  results: true,
  maxGamesPerTurn: true,
  actValues: copyScalars,
  target: createCopier<NonNullable<Scoring['target']>>({ kind: true, amount: true }),
  resultBands: copyValues(
    createCopier<ResultBand & { id: string; order: number }>({
      id: true,
      order: true,
      minPoints: true,
      win: true,
      draw: true,
      loss: true,
    }),
  ),
  awards: copyValues(createCopier<Scoring['awards'][string]>({ id: true, order: true, name: true, points: true })),
})

export const copyBattleRecord = createCopier<BattleRecord>({ wins: true, draws: true, losses: true })

const copyClassicUnit = createCopier<ClassicUnit>({
  id: true,
  order: true,
  name: true,
  datasheet: true,
  points: true,
  models: true,
  character: true,
  psyker: true,
  specialRules: true,
  column: true,
  advances: true,
  injuries: true,
  woundsLost: true,
  missesNextBattle: true,
  dead: true,
  lore: true,
  notes: omitText,
  characteristics: copyScalars,
  prisoner: createCopier<NonNullable<ClassicUnit['prisoner']>>({ holder: true, attempts: true, attemptTurn: true }),
})

export const copyClassicForce = createCopier<ClassicForce>({
  id: true,
  army: true,
  lore: true,
  units: copyValues(copyClassicUnit),
})

const copyLedger = copyEach(
  createCopier<LedgerEntry>({
    turn: true,
    amount: true,
    reason: true,
    battle: true,
    unit: createCopier<NonNullable<LedgerEntry['unit']>>({ id: true, name: true }),
  }),
)

const copyCrusadeUnit = createCopier<CrusadeUnit>({
  id: true,
  order: true,
  name: true,
  datasheet: true,
  points: true,
  models: true,
  keywords: true,
  damaged: true,
  xp: true,
  rank: true,
  kills: true,
  battles: true,
  scars: true,
  legendaryVeterans: true,
  injuries: true,
  benched: true,
  save: true,
  lore: true,
  notes: omitText,
  honours: copyEach(
    createCopier<Honour>({
      id: true,
      kind: true,
      name: true,
      text: true,
      weapon: true,
      tier: true,
      crusadePoints: true,
      keyword: true,
    }),
  ),
  enhancement: createCopier<NonNullable<CrusadeUnit['enhancement']>>({ name: true, points: true }),
  backstory: createCopier<NonNullable<CrusadeUnit['backstory']>>({ name: true, text: true, crusadePoints: true }),
  ledger: copyLedger,
})

const copyCrusadeForce = createCopier<CrusadeForce>({
  id: true,
  extraSupply: true,
  requisitionPoints: true,
  battles: true,
  victories: true,
  firstCharacter: true,
  lastMuster: true,
  lore: true,
  units: copyValues(copyCrusadeUnit),
  ledger: copyLedger,
  formerHeroes: copyEach(
    createCopier<CrusadeForce['formerHeroes'][number]>({ identity: true, injuries: true, benched: true }),
  ),
})

const copyParticipation = createCopier<Participation>({
  units: true,
  decreed: true,
  blessings: true,
  agendas: copyEach(createCopier<ChosenAgenda>(AGENDA_FIELDS)),
  marked: true,
  warlordDestroyed: true,
  khan: createCopier<NonNullable<Participation['khan']>>({ points: true, paid: true }),
  duel: createCopier<NonNullable<Participation['duel']>>({ own: true, enemy: true, paid: true }),
  fee: createCopier<NonNullable<Participation['fee']>>({ paid: true }),
  glory: createCopier<NonNullable<Participation['glory']>>({ to: true, reward: true, reason: true }),
  unitResults: copyEach(
    createCopier<UnitResult>({
      unit: true,
      destroyed: true,
      kills: true,
      agenda: true,
      tallies: copyScalars,
      caught: true,
      reserve: true,
      save: true,
      models: true,
      wounds: true,
    }),
  ),
})

const copyGame = createCopier<Game>({
  mission: true,
  bonusTo: true,
  participations: copyValues(copyParticipation),
  bonuses: copyEach(copyVictorBonus),
})

export const copyCrusade = createCopier<Crusade>({
  khan: true,
  forces: copyValues(copyCrusadeForce),
  games: copyValues(copyEach(copyGame)),
  storiedPast: copyValues(
    createCopier<Crusade['storiedPast'][string]>({
      id: true,
      order: true,
      name: true,
      text: true,
      crusadePoints: true,
    }),
  ),
  ownHonours: copyValues(
    createCopier<Crusade['ownHonours'][string]>({
      id: true,
      order: true,
      name: true,
      text: true,
      crusadePoints: true,
      kind: true,
      keyword: true,
    }),
  ),
  codexScarTexts: copyScalars,
})
