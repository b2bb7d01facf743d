import { defineNumberSetting } from './definition'

export const classicSettings = {
  classicPoints: defineNumberSetting('Classic forces', 'Points a side', 'ours', 1500, [100, 100_000]),
  veteranCap: defineNumberSetting(
    'Classic forces',
    'Points of veterans and heroes in an army',
    'text',
    1000,
    [0, 100_000],
  ),
  ransomLimit: defineNumberSetting('Classic forces', 'Most victory points in a ransom', 'text', 5, [0, 100]),
  executionsPerTurn: defineNumberSetting(
    'Classic forces',
    'Execution attempts on a prisoner in a turn',
    'ours',
    1,
    [1, 10],
  ),
}
