import { useEffect, useState, type ComponentType, type ReactElement } from 'react'

export type LazyComponent<Props> = ComponentType<Props> & { preload(): void }

/** Loads a component on first render. `React.lazy` would add Suspense's 300 ms throttle. */
export function createLazyComponent<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): LazyComponent<Props> {
  let Loaded: ComponentType<Props> | null = null
  const loadComponent = async (): Promise<void> => void (Loaded = await load())

  function LazyWrapper(props: Props): ReactElement | null {
    const [failure, setFailure] = useState<{ error: unknown } | null>(null)
    const [ResolvedComponent, setResolvedComponent] = useState(() => Loaded)
    useEffect(() => {
      if (ResolvedComponent) return
      loadComponent().then(
        () => setResolvedComponent(() => Loaded),
        (error: unknown) => setFailure({ error }),
      )
    }, [ResolvedComponent])
    if (failure) throw failure.error
    return ResolvedComponent && <ResolvedComponent {...props} />
  }

  // Preload errors are ignored: the first render retries the load and reports any error.
  return Object.assign(LazyWrapper, { preload: () => void loadComponent().catch(() => undefined) })
}
