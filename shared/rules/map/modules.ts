import { territoryTransferModule } from './territory-transfer'
import { claimsModule } from './claims'

export const MAP_MODULES = [claimsModule, territoryTransferModule] as const
