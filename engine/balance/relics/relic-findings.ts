/** The verdicts on relics, in words. */
import type { Game } from '../../game/game.ts';
import { counted } from '../../game/plural.ts';
import { figureText } from '../figures-in-words.ts';
import type { BalanceFinding } from '../notable-findings.ts';
import type { Figure } from '../samples-to-tables.ts';
import { relicsOf, type PairVerdict, type RelicReport, type RelicVerdict } from './judge-relics.ts';
import { waveEnemiesOf } from './wave-fight-setup.ts';

function times(figure: Figure | null): string {
  return figure ? figureText(figure, 'times') : '';
}

function findingOfRelic({ id, file, verdict, strength }: RelicVerdict, bot: string): BalanceFinding[] {
  const rest = { about: { kind: 'relics', id } as const, watch: strength.watch };
  const effect = `it makes ${bot} ${times(strength)} as strong`;
  if (verdict === 'overpowered')
    return [{ type: 'strongRelic', message: `${file} is overpowered: ${effect}.`, ...rest }];
  if (verdict !== 'useless') return [];
  const { alike, value, samples = 0 } = strength.estimate ?? {};
  const how = alike && value === 1 ? `it changed nothing in ${counted(samples, 'fight')} of ${bot}` : effect;
  return [{ type: 'uselessRelic', message: `${file} is useless: ${how}.`, ...rest }];
}

function findingOfPair(
  { ids, files, verdict, strength, better, gain, wins }: PairVerdict,
  bot: string,
): BalanceFinding[] {
  const [about, also] = ids.map((id) => ({ kind: 'relics', id }) as const);
  const rest = { about, also, watch: strength.watch };
  const both = files.join(' and ');
  const overBetter = `${times(gain)} as strong as with ${better} alone`;
  if (verdict === 'useless')
    return [
      { type: 'uselessPair', message: `${both} are useless as a pair: they make ${bot} ${overBetter}.`, ...rest },
    ];
  if (verdict === 'winsAlone' && wins) {
    const [won, usual] = [wins.with, wins.without].map((figure) => figureText(figure, 'share'));
    const message = `${both} win by themselves: a novice bot wins ${won} of runs with them, and ${usual} without.`;
    return [{ type: 'strongPair', message, ...rest, watch: wins.with.watch }];
  }
  const message = `${both} are overpowered together: they make ${bot} ${times(strength)} as strong, and ${overBetter}.`;
  return verdict === 'overpowered' ? [{ type: 'strongPair', message, ...rest }] : [];
}

export function relicFindings({ skill, singles, pairs }: RelicReport): BalanceFinding[] {
  const bot = `the ${skill} bot`;
  return [...pairs.flatMap((pair) => findingOfPair(pair, bot)), ...singles.flatMap((one) => findingOfRelic(one, bot))];
}

/** What the study covered, and what it could not tell. */
export function relicNotes({ skill, singles, pairs, screened }: RelicReport): string[] {
  const idsOf = (wanted: RelicVerdict['verdict']): string[] =>
    singles.filter(({ verdict }) => verdict === wanted).map(({ id }) => id);
  const [helpful, inPair, unclear] = [
    idsOf('helps').length + idsOf('overpowered').length,
    idsOf('helpsInPair'),
    idsOf('unclear'),
  ];
  const strongest = pairs.at(0);
  return [
    `Relics that clearly help the ${skill} bot: ${helpful} of ${singles.length}.` +
      (strongest
        ? ` Pairs played: ${screened}, and ${pairs.length} in full. The strongest is ${strongest.ids.join(' with ')}, at ${times(strongest.strength)}.`
        : ''),
    ...(inPair.length > 0 ? [`Seen to help only in a pair: ${inPair.join(', ')}.`] : []),
    ...(unclear.length > 0 ? [`Too near 1× to tell without more tries: ${unclear.join(', ')}.`] : []),
    ...singles.flatMap(({ id, why }) => (why === undefined ? [] : `${id} is unmeasured: ${why}.`)),
  ];
}

/** Why the study has nothing to play, if it hasn't. */
export function whyNoRelicStudy(game: Game): string | undefined {
  if (relicsOf(game).length === 0) return 'The game has no relic to study, beyond those that the hero starts with.';
  if (waveEnemiesOf(game).length === 0) return 'Every relic is unmeasured: the game has no enemy to try them on.';
  return undefined;
}
