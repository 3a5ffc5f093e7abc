/** The real player with a bot at its controls, which starts a new run whenever one ends. */
import { mountPlayer } from '../../../engine/player/mount-player.ts';
import { makeBot } from '../../../engine/bots/bot.ts';
import { unpackPlacements } from '../../../engine/game/pack-placements.ts';

/** The frames that an end screen shows for. */
const LINGERS = 20;

window.startPlaying = (exportedHtml) => {
  const exported = new DOMParser().parseFromString(exportedHtml, 'text/html');
  const content = unpackPlacements(JSON.parse(exported.getElementById('roomwright-content').textContent));
  const played = (window.played = { ticks: 0, runs: 0, rooms: 0 });
  let [bot, lingered] = [undefined, 0];
  const player = mountPlayer(document.getElementById('game'), {
    content,
    setup: { seed: 1 },
    hooks: {
      speed: 1,
      unattended: true,
      began(game, world) {
        bot = makeBot(game, 'expert', world.seed);
        played.runs += 1;
      },
      input: (_game, world) => bot.input(world),
      drawn() {
        if (player.world.outcome !== 'running' && ++lingered % LINGERS === 0) player.play({ seed: played.runs + 1 });
      },
      forget() {},
    },
    onTick({ events }) {
      played.ticks += 1;
      if (events.some(({ type }) => type === 'roomEnter')) played.rooms += 1;
    },
    onError: (message) => reportError(new Error(message)),
  });
};
