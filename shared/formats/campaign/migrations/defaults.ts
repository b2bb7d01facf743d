import { z } from 'zod'
import { transformFields, transformItems, type Fields, type Transform } from './transform'

/** A transform that fills the defaults of `schema` at every depth, or null if it has none. */
export function createDefaultFiller(schema: z.core.$ZodType): Transform | null {
  if (schema instanceof z.ZodDefault) {
    const fillInner = createDefaultFiller(schema.unwrap())
    const { defaultValue } = schema.def
    return (value) => (value === undefined ? defaultValue : fillInner ? fillInner(value) : value)
  }
  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional) return createDefaultFiller(schema.unwrap())
  if (schema instanceof z.ZodArray || schema instanceof z.ZodRecord) {
    const fillItem = createDefaultFiller(schema instanceof z.ZodArray ? schema.element : schema.valueType)
    return fillItem && transformItems(fillItem)
  }
  if (schema instanceof z.ZodObject) {
    const fillers = Object.entries<z.core.$ZodType>(schema.shape).flatMap(([key, field]) => {
      const fillField = createDefaultFiller(field)
      return fillField ? [[key, fillField] as const] : []
    })
    return fillers.length > 0 ? transformFields(Object.fromEntries(fillers)) : null
  }
  return schema instanceof z.ZodDiscriminatedUnion ? createUnionFiller(schema) : null
}

function createUnionFiller(union: z.ZodDiscriminatedUnion): Transform | null {
  const key = union.def.discriminator
  const fillers = new Map<unknown, Transform>()
  for (const option of union.options) {
    const fillOption = createDefaultFiller(option)
    if (fillOption) for (const tag of option._zod.propValues?.[key] ?? []) fillers.set(tag, fillOption)
  }
  if (fillers.size === 0) return null
  return (value) => fillers.get((value as Fields | null | undefined)?.[key])?.(value) ?? value
}
