// Apart from predicates.ts, so that the master's window starts without the catalogue reader.
import type { UnitPredicate } from './catalogue'

export interface PredicateSubject {
  hasKeyword(keyword: string): boolean
  isFaction(factionId: string): boolean
}

export function evaluatePredicate(predicate: UnitPredicate, subject: PredicateSubject): boolean {
  if (typeof predicate === 'boolean') return predicate
  if ('keyword' in predicate) return subject.hasKeyword(predicate.keyword)
  if ('factionId' in predicate) return subject.isFaction(predicate.factionId)
  if ('not' in predicate) return !evaluatePredicate(predicate.not, subject)
  return 'all' in predicate
    ? predicate.all.every((operand) => evaluatePredicate(operand, subject))
    : predicate.any.some((operand) => evaluatePredicate(operand, subject))
}
