/**
 * What the schemas accept and the simulation does nothing with, by where it is written. `validate` warns of each, and
 * forms don't offer those that nothing could mend. `tests/content/what-validates-works.test.ts` holds this to the truth.
 */
import type { Action } from '../../../schemas/action.ts';
import { EVENTS, type EventName } from '../../../schemas/rule-events.ts';
import type { Settings } from '../../../schemas/game.ts';
import { own } from '../json-paths.ts';
import type { FileKind } from '../classify-file-paths.ts';
import { listed, quote } from '../message-wording.ts';
import * as need from './field-prerequisites.ts';
import type { WrittenField } from './written-field.ts';

export interface NoEffect {
  /** The fields that it is about, and for a choice, the values. */
  keys: readonly string[];
  is?: readonly string[];
  /** It holds only for these kinds, in this view, and where `WrittenField.in` matches. Without `in`, at a file's top. */
  of?: readonly FileKind[];
  view?: Settings['view'];
  in?: RegExp;
  when?: (field: WrittenField) => boolean;
  /** What gives it an effect after all. */
  unless?: need.Need;
  /** The reason, and what to do instead. */
  why: string;
}

const [HERO, PROP, SHOT, ROOM] = [['heroes'], ['props'], ['projectiles'], ['rooms']] as const;
const OTHERS = ['enemies', 'props'] as const;
const ACTOR = /^((states|phases)\.\*)?$/;
const ATTACK = /(^|\.)(attacks\.\*|attack)$/;
const USE = /^(uses\.\*|use)$/;
const USE_ATTACK = /^(uses\.\*|use)\.attack$/;
const RULE = /(^|\.)(rules|shotRules|next)\.\*$/;
const ACTION = /(^|\.)(then|onHit)\.\w+$/;
const [TERRAIN, PLACED] = [/^legend\.\*$/, /(^|\.)things\.\*$/];

function events(...is: EventName[]): Pick<NoEffect, 'keys' | 'in' | 'is'> {
  return { keys: ['on'], in: RULE, is };
}

function hearsOnly(of: NoEffect['of'], who: string, heard: EventName[], advice: string): NoEffect {
  const others = (Object.keys(EVENTS) as EventName[]).filter((event) => !heard.includes(event));
  return { ...events(...others), of, why: `${who} hears only ${listed(heard.map(quote), 'and')}. ${advice}` };
}

function actions(...is: Action['do'][]): Pick<NoEffect, 'keys' | 'in' | 'is'> {
  return { keys: ['do'], in: ACTION, is };
}

function aimedAt(...targets: string[]): need.Need {
  return ({ holder }) => targets.some((target) => target === (own(holder, 'to') ?? 'self'));
}

const atOthers: need.Need = (field, around) => !aimedAt('self')(field, around);

// prettier-ignore
const NO_EFFECTS: readonly NoEffect[] = [
  // The hero that is played
  { keys: ['sight', 'priority'], of: HERO, why: 'the player chooses whom the hero attacks. To attack the nearest foe with no press, make an attack "auto".' },
  { keys: ['by'], in: /(^|\.)move\.\w+$/, is: ['chase', 'keepAway', 'flee', 'guard', 'path', 'follow'], of: HERO, why: 'the hero has no target, post, path or leader to move by. Write "player".' },
  { keys: ['*'], in: /^((states|phases)\.\*\.)?attacks$/, of: HERO, unless: need.isMadeByHero, why: 'a hero\'s attack is made by the control of the same name, and game.json has none. Name it after a control, or make it "auto".' },
  { keys: ['whileMoving'], in: ATTACK, of: HERO, why: 'the hero can always move as he attacks. Delete it.' },
  { keys: ['pickUp', 'interact', 'pushable', 'followsHero'], of: HERO, why: 'it is for things that the hero meets. Put it on a prop.' },
  { keys: ['lastsMs'], of: HERO, why: 'the hero is never removed. For a time limit, give him an "every" rule that does "kill".' },
  { keys: ['loot'], of: HERO, why: 'the game is over when the hero dies. To drop something earlier, use a "spawn" action.' },
  { ...events('end'), of: HERO, why: 'the hero never runs out of time. Write "death", or put the rule in the status that ends.' },
  { ...actions('remove'), of: HERO, unless: atOthers, why: 'the hero can\'t be removed. Write "kill", or aim it at another thing with "to".' },
  { ...actions('send'), of: HERO, unless: atOthers, why: 'it moves enemies and props. For the hero, write "goto".' },
  { ...actions('send'), when: ({ holder }) => own(holder, 'to') === 'hero', why: 'it moves enemies and props. For the hero, write "goto".' },

  // Enemies and props
  { keys: ['uses'], of: OTHERS, why: 'controls set off only the hero\'s uses. Put an attack in "attacks", and other actions in a rule or a state.' },
  { keys: ['moves'], of: OTHERS, unless: need.movesBy('player'), why: 'these are moves of the "player" mover. To jump, give it a "jump" stat; to dash, use a "dash" action.' },
  { keys: ['auto'], in: /(^|\.)(attacks|attackModifiers)\.\*$/, of: OTHERS, why: 'only the hero waits for a press. Delete it.' },
  { keys: ['pushable', 'crushes'], unless: need.isSolid, why: 'only a solid thing is pushed, or pushes. Add "solid": true.' },
  { keys: ['phases', 'immuneMs', 'damageTaken', 'stompable'], of: PROP, unless: need.hasLife, why: 'a prop with no life can\'t be hit. Give it "stats": { "life": 1 }.' },
  { ...events('beforeHurt', 'hurt', 'block'), of: PROP, unless: need.hasLife, why: 'a prop with no life can\'t be hit. Give it "stats": { "life": 1 }.' },
  { ...events('end'), of: OTHERS, unless: need.actorHas('lastsMs'), why: 'it never runs out of time. Give it a "lastsMs", or write "death".' },
  { ...events('collect'), of: OTHERS, unless: need.actorHas('pickUp'), why: 'it can\'t be picked up. Add "pickUp": {}.' },
  { ...events('interact'), of: OTHERS, unless: need.canBeUsed, why: 'it can\'t be used. Add "interact": {}.' },
  { ...events('enter'), of: [...HERO, ...OTHERS], unless: need.actorHas('states'), why: 'it has no "states" to enter. For the hero coming into the room, write "roomEnter".' },
  { ...events('levelUp'), of: OTHERS, why: 'only the hero gains levels. Put the rule on him, or on something that he carries.' },
  { ...events('loseStack'), of: [...HERO, ...OTHERS], why: 'only an item or a status has stacks. Put the rule in that.' },
  { keys: ['*'], in: /^states$/, unless: need.isReached, why: 'no way leads to this state. Add one to the "next" of another state, or use an "enter" action.' },

  // Shots and rooms
  hearsOnly(SHOT, 'a shot', ['start', 'every', 'bump', 'beforeHit', 'hit', 'death', 'signal'], 'Its "death" is any way of ending. Put other rules on its shooter.'),
  { ...actions('damage', 'heal', 'interrupt', 'give', 'take', 'sell', 'send', 'dash', 'enter', 'refill', 'respawn', 'pose', 'become'), of: SHOT, unless: atOthers, why: 'self is the shot, which can only be moved, turned, pushed, sped up or ended. Aim it with "to", such as "other" or "owner".' },
  { keys: ['life', 'maxLife', 'jump', 'airJumps', 'defense', 'luck', 'gravityDeg'], in: /^stats$/, of: SHOT, why: 'a shot has only a "speed" and a "gravity". To destroy shots, aim a "remove" action at "foeShots".' },
  { keys: ['arrive', 'windUp', 'attack', 'unpaid', 'hurt', 'block', 'heal', 'jump', 'land', 'stomp', 'collect', 'switch', 'grab', 'drop', 'phase'], in: /^cues$/, of: SHOT, why: 'a shot has only a "death" cue. For its firing, give the attack a "cue".' },
  hearsOnly(ROOM, 'a room', ['start', 'every', 'becomesTrue', 'roomEnter', 'roomClear', 'signal', 'hit'], 'Put the rule on the thing that it happens to, which can signal "all".'),
  { ...actions('damage', 'heal', 'kill', 'remove', 'interrupt', 'push', 'dash', 'teleport', 'send', 'face', 'enter', 'refill', 'respawn', 'pose', 'become'), of: ROOM, unless: atOthers, why: 'self is the room, which has no body. Aim it with "to", such as "hero" or the name of a thing.' },
  { ...actions('changeHit', 'blockHit', 'absorbHit'), of: ROOM, why: 'a room hears of no hit before it lands. Put the rule on the attacker or its target.' },
  { keys: ['path'], in: PLACED, unless: need.placesPathFollower, why: 'this thing follows no path. Give its actor "move": { "by": "path" }.' },
  { keys: ['stats'], in: PLACED, unless: need.beside('is', 'any'), why: 'an item or loot lying in a room has no stats. Change its own file.' },

  // Rules, actions and attacks, whoever has them
  { keys: ['everyMs'], in: RULE, unless: need.besideValue('on', 'every'), why: 'only a rule on "every" has a period. For the least time between two firings, write "cooldownMs".' },
  { keys: ['signal'], in: RULE, unless: need.besideValue('on', 'signal'), why: 'it is read only with "on": "signal". Write that, or delete it.' },
  { ...actions('changeHit', 'blockHit', 'absorbHit'), when: ({ rule }) => !['beforeHit', 'beforeHurt'].includes(String(own(rule, 'on'))), why: 'no hit is about to land. Put it in a rule on "beforeHit" or "beforeHurt".' },
  { ...actions('reflect'), unless: aimedAt('shot', 'foeShots', 'other'), why: 'only the shots of another side can be sent back. Write "to": "shot" or "foeShots".' },
  { keys: ['damage', 'knockback', 'tags', 'ignoresDefense', 'status', 'gain', 'onHit'], in: ATTACK, unless: need.beside('strike', 'shoot'), why: 'this attack hits nothing. Give it a "strike" or a "shoot".' },
  { keys: ['equips'], of: ['statuses'], why: 'a status never lies in a room to be walked over. Delete it.' },
  { keys: ['equips'], of: ['weapons', 'relics', 'equipment'], is: ['always', 'ifRarer'], unless: need.beside('slot'), why: 'only an item with a "slot" takes the place of another. Add one, or delete this.' },
  { keys: ['price'], of: ['statuses'], why: 'only items are bought and sold. Delete it.' },
  { keys: ['skipReward'], of: ['floors'], unless: ({ holder }, { game, id }) => own(holder, 'skippable') === true && id === game.settings.firstFloor, why: 'only the first floor can be skipped, and only with "skippable": true. Add that, or delete this.' },
  { keys: ['durationMs'], in: /(^|\.)(attacks\.\*|attack|contact|uses\.\*|use|attackModifiers\.\*)$/, unless: need.beside('status'), why: 'it is how long a status lasts, and there is no "status" beside it. Add one, or delete this.' },
  { keys: ['chance'], in: /attackModifiers\.\*$/, unless: need.beside('status'), why: 'it is the chance of a "status", and there is none. For the whole modifier, write "if": "chance(0.25)".' },
  { keys: ['spreadDeg'], in: /\.strike$/, unless: need.besideValue('shape', 'slash', true), why: 'only a slash has a fan. Delete it, or write "shape": "slash".' },
  { keys: ['width'], in: /\.strike$/, unless: need.besideValue('shape', 'thrust'), why: 'only a thrust has a width. Delete it, or write "shape": "thrust".' },
  { keys: ['delayMs'], in: USE_ATTACK, why: 'the use decides when its attack is made. Give the use a "cooldownMs".' },
  { keys: ['whileMoving'], in: USE_ATTACK, why: 'a use is the hero\'s, and he can always move as he attacks. Delete it.' },
  { keys: ['consume'], of: ['statuses'], why: 'a status is not in the inventory. Put it on an item.' },
  { keys: ['rarity'], of: ['statuses'], why: 'no loot table gives a status. Delete it.' },
  { keys: ['auto', 'range'], in: /^uses\.\*\.attack$/, why: 'only its control sets off a hero\'s own use. For an attack with no press, put it in "attacks".' },
  { keys: ['cooldownFrom'], is: ['end'], in: USE, unless: need.beside('status'), why: 'it waits for the end of the use\'s "status", and there is none. Add one, or delete this.' },
  { keys: ['chargeCue'], in: USE, unless: need.beside('chargeMs'), why: 'this use is not charged. Give it a "chargeMs", or write "cue".' },
  { keys: ['tags'], in: TERRAIN, unless: need.beside('damage'), why: 'they are the tags of its "damage", and it has none. Add one, or delete them.' },

  // One view only
  { keys: ['moves'], in: ACTOR, view: 'top-down', why: 'these moves are for a side view, and this game is top-down. For a roll, give a use a "dash" action.' },
  { ...events('land'), view: 'top-down', why: 'nothing falls in a top-down game. To hear of meeting a wall, write "bump".' },
  { ...events('jump'), view: 'top-down', unless: need.movesBy('hop'), why: 'only a "hop" mover jumps in a top-down game. For a control of the hero\'s, add a use.' },
  { keys: ['is'], is: ['ladder', 'platform'], in: TERRAIN, view: 'top-down', why: 'nothing falls in a top-down game, so it is open terrain. Write "open" or "solid".' },
  { keys: ['swim'], in: TERRAIN, view: 'top-down', why: 'nothing sinks in a top-down game. For water that slows, write "speed".' },
  { keys: ['is'], is: ['pit'], in: TERRAIN, view: 'side', why: 'in a side view it is open terrain. Leave a gap in the bottom row, or write "kills": true.' },
];

const BY_KEY = new Map<string, NoEffect[]>();
for (const row of NO_EFFECTS) for (const key of row.keys) BY_KEY.set(key, [...(BY_KEY.get(key) ?? []), row]);

/** The rows that are about a field in its place, whatever their `view` and `unless` say. */
export function rowsAbout(field: WrittenField): NoEffect[] {
  return (BY_KEY.get(field.key) ?? []).filter(
    (row) =>
      (row.in ? row.in.test(field.in) : field.in === '') &&
      (row.of?.includes(field.of) ?? true) &&
      (row.is?.includes(String(field.value)) ?? true) &&
      (row.when?.(field) ?? true),
  );
}
