/** The orders in which the hero could take keys and spend them, worked out with no play. */
import { withItems } from '../abilities/kit.ts';
import { positionOf, type Holdings, type Reach, type ReachMap } from '../reach/reach-map.ts';
import type { Feature, Position } from '../reach/room-features.ts';
import { hasAll, withKeys, type Keyring } from './keyring.ts';

/** Where he is and what he has, once he has gone to each of `steps` in turn. */
export interface Progress extends Holdings {
  keyring: Keyring;
  position: Position;
  steps: Feature[];
}

/** The most points of progress that are looked at. */
const MOST_LOOKED_AT = 300;

export function spendsKeys({ keys }: Feature): boolean {
  return Boolean(keys.use?.spends.length);
}

/** Whether going to it changes what he has, or opens a way. */
function isStep(feature: Feature): boolean {
  const { gives, use } = feature.keys;
  const isDoor =
    use?.opens === true && (feature.powers.has('carries') || (use.needs.length > 0 && feature.leadsTo.length > 0));
  return gives.length > 0 || feature.gifts.length > 0 || spendsKeys(feature) || isDoor;
}

function after(progress: Progress, reach: Reach, feature: Feature): Progress {
  const { gives, use } = feature.keys;
  const ledge = [...reach.ledges.keys()].find(({ leap }) => leap?.features.includes(feature));
  const { held, used } = withKeys(withKeys(progress.keyring, use?.spends ?? [], -1), gives);
  const gifts = feature.gifts.filter((id) => !progress.kit.items.includes(id));
  return {
    kit: withItems(progress.kit, gifts),
    keyring: { held, used: new Set(used).add(feature) },
    position: ledge ? positionOf(ledge) : progress.position,
    steps: [...progress.steps, feature],
  };
}

/**
 * Visits each point of progress, the fewest steps first, with what he can get to before his next step. `visit` says
 * whether to go on from there. Returns whether it saw them all.
 */
export function visitOrders(
  map: ReachMap,
  first: Progress,
  visit: (progress: Progress, reach: Reach) => boolean,
): boolean {
  const mayStop = map.features.filter(
    (feature) => isStep(feature) || feature.keys.asks || (feature.leadsTo.length > 0 && !feature.keys.use?.opens),
  );
  const reachOf = ({ kit, keyring, position }: Progress): Reach =>
    map.reachWith(kit, position, new Set(mayStop.filter((feature) => !keyring.used.has(feature))));
  const [open, seen] = [[first], new Set<string>()];
  for (const progress of open) {
    const { keyring, position } = progress;
    const id = [...keyring.used].map((feature) => feature.id).sort();
    if (seen.size >= MOST_LOOKED_AT) return false;
    if (seen.size === seen.add(id.join()).size) continue;
    const reach = reachOf(progress);
    if (!visit(progress, reach)) continue;
    const steps = [...reach.features].filter((feature) => {
      const { asks, use } = feature.keys;
      return reach.shut.has(feature) && isStep(feature) && (use ? hasAll(keyring, use.needs) : !asks);
    });
    // What costs nothing, and can be come back from, is taken in one order only.
    const free = steps.find((step) => !spendsKeys(step) && reachOf(after(progress, reach, step)).ledgeAt(position));
    open.push(...(free ? [free, ...steps.filter(spendsKeys)] : steps).map((step) => after(progress, reach, step)));
  }
  return true;
}
