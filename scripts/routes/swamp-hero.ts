import { thingByName, type World } from '../../engine/sim/index.ts';
import type { Place } from '../../schemas/fields.ts';
import type { Leg, LegsByPlaytest } from './plan.ts';
import { drag, FLUNG, SLOWLY, steer, timed, wait, waitUntil } from './swamp-hero-magnet.ts';

function walk(to: Place | string): Leg {
  return { to, unhurt: true };
}

function ferryHasJustArrived(world: World): boolean {
  const ferry = thingByName(world, 'ferry');
  return ferry !== undefined && ferry.x < ferry.home.x + 1 && ferry.vx < 0;
}

function ferryIsAcross(world: World): boolean {
  const ferry = thingByName(world, 'ferry');
  return ferry !== undefined && ferry.x > ferry.path[0].x - 1;
}

/** He hangs from one magnet while the other dives under the bars between two columns, and takes him over. */
function handOver(holder: string, diver: string, before: number, beyond: number, keys: string[] = []): Leg {
  return timed(
    drag(holder, [[before, 4]]),
    drag(
      diver,
      [
        [before - 7, 15],
        [beyond + 6, 15],
        [beyond + 6, 4],
        [beyond, 4],
      ],
      260,
    ),
    wait(600, keys),
    drag(holder, [[before - 7, 4]], 110, keys),
    wait(400),
    drag(
      holder,
      [
        [before - 7, 15],
        [beyond + 2, 15],
      ],
      260,
    ),
  );
}

const swamp: Leg[] = [
  walk([92, 16]),
  walk([175, 19]),
  walk([228, 15]),
  walk([262, 20]),
  steer(
    drag('magnet', [
      [264, 17],
      [271, 10],
      [279, 11],
    ]),
  ),
  steer(
    drag('magnet', [
      [284, 16.5],
      [293, 17],
    ]),
    drag('magnet', [
      [296, 9],
      [298, 8],
      [302, 8],
    ]),
  ),
  steer(
    drag('magnet', [
      [305, 13],
      [310, 16],
    ]),
    wait(400),
  ),
  timed(drag('magnet', [[316.5, 16]]), wait(500)),
  timed(drag('magnet', [[321.5, 16]]), wait(500)),
  timed(drag('magnet', [[329, 16]])),
  steer(
    drag('magnet', [
      [331, 7],
      [332, 6],
      [337, 6.5],
    ]),
    wait(400),
  ),
  timed(
    drag('magnet', [
      [345, 11],
      [357, 12],
    ]),
    wait(400),
  ),
  steer(drag('magnet', [[344, 9]], FLUNG, ['right'])),
  walk('goal'),
];

const mire: Leg[] = [
  walk([29, 20]),
  walk([53, 16]),
  walk([72, 16]),
  walk([86, 21]),
  steer(wait(700, ['right']), wait(500, ['jump']), drag('magnet', [[104, 13.5]]), drag('magnet', [[116, 13.5]])),
  steer(
    drag(
      'magnet',
      [
        [116.5, 12.8],
        [124, 12.8],
        [124.5, 11.8],
        [129, 11.8],
      ],
      SLOWLY,
    ),
  ),
  timed(
    drag('magnet', [
      [131, 11.8],
      [131.5, 13.5],
      [138, 13.5],
    ]),
    wait(500),
  ),
  steer(
    drag(
      'magnet',
      [
        [138, 9.3],
        [146, 9.3],
        [146, 13.5],
      ],
      FLUNG,
    ),
  ),
  walk([145, 21]),
  steer(wait(500, ['jump']), drag('magnet', [[156.5, 13.5]]), wait(500), waitUntil(ferryHasJustArrived)),
  steer(
    drag('magnet', [[156.5, 9.3]], FLUNG),
    wait(600),
    drag('magnet', [
      [172, 9.3],
      [172, 13.5],
    ]),
  ),
  steer(waitUntil(ferryIsAcross), wait(500, ['jump']), drag('magnet', [[184, 13.5]])),
  timed(
    drag('magnet', [
      [186, 4],
      [194, 4],
    ]),
    wait(400),
  ),
  steer(drag('magnet', [[182, 4]], FLUNG, ['right'])),
  walk([221, 13]),
  walk('goal'),
];

const ironworks: Leg[] = [
  walk([27, 13]),
  walk([60, 13]),
  steer(
    drag('first', [
      [62, 10],
      [66, 5],
      [73.8, 5],
    ]),
    drag('second', [[76.2, 5]]),
    wait(500),
  ),
  steer(
    drag('first', [[67, 5]]),
    wait(400),
    drag(
      'first',
      [
        [67, 12],
        [86, 12],
      ],
      260,
    ),
  ),
  steer(drag('second', [[88, 4]]), drag('first', [[98, 13]], 260), drag('second', [[97, 4]])),
  handOver('second', 'first', 104.8, 107.2),
  steer(
    drag('first', [[118, 4]]),
    drag(
      'second',
      [
        [119, 12],
        [121, 10],
        [130, 10],
        [136, 13],
      ],
      260,
    ),
  ),
  steer(drag('first', [[131, 3]]), wait(400)),
  timed(drag('first', [[137, 4]]), wait(500)),
  handOver('first', 'second', 141.8, 144.2),
  steer(drag('second', [[148, 4]]), drag('first', [[156, 13]], 260)),
  timed(drag('second', [[156, 3]])),
  steer(
    drag(
      'first',
      [
        [157, 10],
        [167, 10],
        [169, 13],
      ],
      260,
    ),
    drag('second', [[168, 4]]),
  ),
  handOver('second', 'first', 175.8, 181.2, ['right']),
  steer(drag('first', [[196, 7]]), wait(400), drag('first', [[184, 5]], FLUNG, ['right'])),
  walk('goal'),
];

export const routes: LegsByPlaytest = { 'win-swamp': swamp, 'win-mire': mire, 'win-ironworks': ironworks };
