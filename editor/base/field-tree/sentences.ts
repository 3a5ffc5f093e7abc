/**
 * How the fields of an object join into a sentence. A phrase that ends in "?" shows only when its field is written.
 * Those that end in the same digit are alternatives. Alternatives that are picked from a list share one picker, and
 * others all show until one is chosen. Fields that a sentence leaves out follow it, under their own names.
 */
import type { Action } from '../../../schemas/action.ts';
import type { Flight } from '../../../schemas/shot-flight.ts';
import type { Mover } from '../../../schemas/mover.ts';

const STATUS = 'giving {status}?|for {durationMs}?';
const DAMAGE = "tagged {tags}?|passing {ignoresDefense} of the target's defence?";
const TOWARDS = 'towards {towards}?|in the direction {towardsDeg}?';
const ONLY =
  'within {within}?|with the tag {tagged}?|only the nearest {nearest}?|if {if}?|as one alternative, of weight {weight}?';
const ATTACK = `Every {delayMs}|after a wind-up of {windUpMs}?|in range {range}?|deals {damage} damage|${DAMAGE}|costing {cost}?|gaining {gain}?|${STATUS}|if {if}?|by itself {auto}?|strike {strike}?|shoot {shoot}?|burst {burst}?|lunge {lunge}?|on a hit {onHit}?|then {then}?`;
const USE = 'On the control {control}|at most every {cooldownMs}|and {inAir} times in the air?|give {status}?';
const RULE = 'On {on}|{everyMs}?|named {signal}?|if {if}|with chance {chance}?|at most every {cooldownMs}?|then {then}';
const GAIT =
  'weaving by {swayDeg}?|in strides of {strideMs}?|resting for {rest} of each?|in four directions {fourWay}?';

/** For any change to a number, whatever the field that holds it is called. */
export const CHANGE_SENTENCE = 'add {add}|times {mul}|at least {min}?|at most {max}?';

/** By the field that holds the object, or the list or map that it is in. */
export const FIELD_SENTENCES: Readonly<Record<string, string>> = {
  rules: RULE,
  shotRules: RULE,
  attack: ATTACK,
  attacks: ATTACK,
  use: USE,
  uses: USE,
  phases: 'Below {belowLife} of its life|if {if}?|immune for {immuneMs}?|move {move}?|attacks {attacks}|then {then}',
  states: 'Shows {animation}?|tinted {tint}?|move {move}?|attacks {attacks}?|on entering {then}?|ways out {next}',
  next: 'To {to}|on {on}?|named {signal}?|after {afterMs}?|if {if}?|with chance {chance}?',
  attackModifiers: `Attacks tagged {tagged}|if {if}?|gain the tags {tags}?|give {status}?|for {durationMs}?|with chance {chance}?|pass walls {throughWalls}?|come by themselves {auto}?|shots fly {flight}?|on a hit {onHit}?`,
  where:
    '{distance} away|from {near}?|from the pointer {pointer}?|from column {column}?|row {row}?|in the direction {towardsDeg}?|or anywhere further {anywhere}?',
  strike: '{shape}|reaching {reach}|over {spreadDeg}?',
  shoot: '{count}|{projectile}|over {spreadDeg}?',
  burst: '{count} times|{everyMs} apart',
  lunge: 'at {speed}|for {forMs}',
  particles: '{count}|of {colours}',
  contact: `Deals {damage} damage|${DAMAGE}|with a knockback of {knockback}?|at most every {everyMs}?|${STATUS}`,
  stomp: 'Bounces at {bounce}|and deals {damage} damage?',
  field: 'Within {radius}|pulls by {pull}|in the direction {towardsDeg}?|only {pulls}?|only things tagged {tagged}?',
  pushable: 'Goes at {speed}',
  wallSlide: 'Slides at {speed} at most',
  wallJump: 'Leaves the wall at {away}|for {forMs}',
  glide: 'While {control} is held|falls at {speed} at most',
  jetpack: 'While {control} is held|rises at {speed}|for {forMs}',
  crouch: 'Keeps {height} of his height|and {speed} of his speed',
  carries: 'at {speed}|in the direction {towardsDeg}',
  swim: 'with {gravity} of gravity|and strokes of {jump} of a jump',
  loot: 'Roll {table}|with chance {chance}',
  caps: 'from {min}|to {max}',
  body: '{width} wide|{height} high',
  light: 'radius {radius}|{colour}',
  pages:
    'Shows if {if}?|only once {once}?|as {layout}|headed {title}?|on opening {then}?|lines {lines}|choices {choices}|with items from {loot}?|buying {buys}?|showing {count}?|each for {price}?|and goes on to {next}?',
  lines: '{speaker}?|{text}|as narration {narration}?|if {if}?|as one alternative, of weight {weight}?|then {then}?',
  choices:
    '{text}|giving {item}?|becoming {hero}?|for {price}?|with {stock} in stock?|shown if {if}?|locked unless {needs}?|saying {lockedText}?|leading to {next}?|then {then}?',
  buys: 'all {all}|for {share} of the price',
  currency: 'the stat {stat}1|the variable of the game {gameVar}1|shown as {sprite}?',
  consume: 'If {if}|{then}',
  levelling: 'Turns {needs}|of {experience}|into one {level}',
  gameVars:
    'Starts at {default}|changes by {perSecond} a second?|at least {min}?|at most {max}?|kept between runs {keep}',
  endings: 'If {if}|headed {title}|{pages}',
  screenTint: '{colour}|for {forMs}',
  entries: '{thing}1|{item}1|roll {table}1|any {any}?1|weight {weight}|if {if}?',
  things: '{is}1|any {any}1|item {item}1|loot {loot}1|at {at}',
  rooms: '{room}|at {at}',
  inputs: 'At {atMs}|hold {hold}?|for {forMs}?',
  expect: 'At {atMs}|{that}',
  watch: '{type}',
  controls: 'keys {keys}',
  roles: 'count {count}',
};

export const TERRAIN_SENTENCE =
  '{name}?|is {is}|takes {damage} life?|tagged {tags}?|gives {status}?|with speed times {speed}?|sliding for {slideMs}?';

/** What follows the name of each action. */
const ACTIONS: Record<Action['do'], string> = {
  damage: `{to}|by {amount}|${DAMAGE}`,
  changeHit: `add {add}|times {mul}|knockback times {knockback}?|${DAMAGE}`,
  blockHit: '',
  absorbHit: 'with the stat {stat}1|with the variable {var}1|paying {costs} a point|for {share} of the hit?',
  interrupt: '{to}|and stun for {forMs}',
  heal: '{to}|by {amount}|of {stat}?',
  set: 'stat {stat}1|variable {var}1|variable of the game {gameVar}1|of {to}?|to {value}2|adding {add}2',
  kill: '{to}',
  spawn: '{count}|{what}1|item {item}1|loot {loot}1|at {to}?|up to {limit} alive?|placed {where}?',
  remove: '{to}',
  give: '{what}1|loot {loot}1|to {to}|for {durationMs}?',
  take: '{count}?|{what}1|all {all}?1|from {to}',
  sell: 'all {all}|of {to}|into the stat {stat}1|into the variable of the game {gameVar}1|for {share} of the price?',
  send: '{to}|to {entrance}',
  push: `{to}|at {speed}|${TOWARDS}|however heavy {firm}?`,
  dash: `{to}?|{distance}|in {forMs}|${TOWARDS}|immune {immune}?|showing {animation}?`,
  teleport: '{to}|to {where}',
  face: 'towards {towards}|in the direction {towardsDeg}?|turning {to}?',
  reflect: '{to}|for {damage} damage each?',
  enter: 'the state {state}|for {to}?',
  refill: 'the {what}|of the item {of}?|of {to}',
  checkpoint: 'at {to}',
  respawn: '{to}|with {life} of its life|immune for {immuneMs}',
  attack: `for {damage} damage|${DAMAGE}|${TOWARDS}|${STATUS}|from {where}?|strike {strike}?|shoot {shoot}?`,
  signal: '{signal}|to {to}|after {delayMs}?',
  pose: 'as {animation}',
  cue: 'sound {sound}',
  say: '{text}|for {forMs}?',
  show: 'the panel {panel}',
  scene: 'looking at {to}|or the place {at}?|for {forMs}',
  become: '{what}|turning {to}?',
  offer: '{count}|from {loot}',
  changeTerrain:
    'from {from}?|into {into}?|within {radius}|of {to}?|{ahead} ahead?|at {at}?|over {size}?|everywhere {everywhere}?|only a random {share} of the cells?|for {forMs}?',
  lose: 'because {text}',
  goto: '{floor}|at {entrance}?',
  win: '',
};

/** What follows the name of each mover and each flight. */
const MOTIONS: Record<Mover['by'] | Flight['by'], string> = {
  player: 'reaching full speed in {accelerationMs}?|thrown back for {recoilMs}?|the later key wins {lastKeyWins}?',
  chase: 'to within {distance}?|spiralling by {spiralDeg}?',
  keepAway: 'by {distance}|circling {circles}?',
  patrol: 'as far as {distance}?',
  wander: 'within {radius}|turning every {turnMs}?',
  guard: 'within {radius} of its post',
  path: 'waiting {waitMs} at each point?|in a loop {loops}?',
  follow: '{leader}|to within {distance}',
  orbit: '{leader}|at a radius of {radius}|once every {turnMs}',
  flee: 'until {distance} away',
  charge: 'aimed by its {aim}',
  hop: 'resting for {restMs}|between leaps of {forMs}?',
  bounce: '',
  still: '',
  wave: 'by {swayDeg} to each side|every {strideMs}',
  curve: 'by {turnDeg} a second|speeding up by {acceleration}',
  boomerang: 'back after {outMs}',
  lob: '{height} high|hitting within {radius}',
};

/** By the field that tells a union's options apart, and its value, as in "do heal". */
export const OPTION_SENTENCES: ReadonlyMap<string, string> = new Map([
  ...Object.entries(ACTIONS).map(([name, rest]) => [`do ${name}`, `{do}|${rest}|${ONLY}`] as const),
  ...Object.entries(MOTIONS).map(([name, rest]) => [`by ${name}`, `{by}|${rest}|${GAIT}`] as const),
]);
