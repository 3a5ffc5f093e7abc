import { useEffect, type ComponentType, type ReactNode } from 'react';
import { create } from 'zustand';
import { EmptyState } from './empty-state.tsx';

/**
 * A component that is fetched when it is first shown. React's `lazy` would draw it at the lowest priority, which a
 * running preview interrupts on every frame, so it could stay "Loading…" for as long as a replay lasts.
 */
export function lazyComponent<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  meanwhile: ReactNode = <EmptyState title="Loading…" />,
): ComponentType<Props> {
  const useFetched = create<{ Fetched?: ComponentType<Props>; error?: Error }>(() => ({}));
  return function OnDemand(props: Props): ReactNode {
    const { Fetched, error } = useFetched();
    useEffect(() => {
      load().then(
        (module) => useFetched.setState({ Fetched: module.default }),
        (cause: Error) => useFetched.setState({ error: cause }),
      );
    }, []);
    if (error) throw error;
    return Fetched ? <Fetched {...props} /> : meanwhile;
  };
}
