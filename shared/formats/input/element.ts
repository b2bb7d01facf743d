/** An element of a BattleScribe document, from XML or JSON. Nothing about its shape is trusted. */
export type Element = Readonly<Record<string, unknown>>

export function isElement(value: unknown): value is Element {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** XML wraps a list in a plural element, where JSON has a plain array. */
export function getChildren(parent: Element, plural: string, singular = plural.slice(0, -1)): Element[] {
  const value = parent[plural]
  if (value === undefined) return []
  const items = isElement(value) ? value[singular] : value
  return (Array.isArray(items) ? (items as unknown[]) : [items]).filter(isElement)
}

export function getString(element: Element, key: string): string {
  const value = element[key]
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? String(value).trim()
    : ''
}
