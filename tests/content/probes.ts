/**
 * How to show that each field, event and action has an effect. A name is a field, or `holder.field` for that field in one
 * place only. Numbers, flags, conditions and choices need no entry unless they need something beside them.
 */
import { ATTACK, type Files } from './probe-scene.ts';

const MARK = { do: 'set', to: 'hero', stat: 'coins', add: 1 };
export const every = (everyMs: number, ...then: object[]) => ({ on: 'every', everyMs, then });
export const MARKING = every(100, MARK);
const STATES = {
  calm: { next: [{ to: 'wild', afterMs: 300 }] },
  wild: { then: [MARK], next: [{ to: 'calm', afterMs: 300 }] },
};
const CHANGES = [
  'rate',
  'windUpMs',
  'delayMs',
  'cost',
  'knockback',
  'count',
  'size',
  'speed',
  'range',
  'pierce',
  'bounce',
];

/** The value that a field is tried with. What is inside that value is then tried too. */
// prettier-ignore
export const VALUES: Files = {
  tags: ['fire'], vars: { power: 2 }, rules: { mark: MARKING }, then: [MARK, MARK], onHit: [MARK], faction: 'hero', 'heroes.faction': 'enemy',
  stats: { speed: 33 }, caps: { speed: { max: 30 } }, 'caps.min': 90, 'damage.min': 9, 'damage.max': 1, 'attack.durationMs': 20, 'enemies.immuneMs': 900, 'props.immuneMs': 900, 'respawn.immuneMs': 0, 'damage.within': 1, 'give.durationMs': 20, 'strike.width': 200, 'strike.spreadDeg': 0, 'heal.stat': 'life', 'pose.solid': false, 'attack.cooldownMs': 900, 'attacks.cooldownMs': 900, 'attack.range': 1, 'attacks.range': 1, 'projectiles.lastsMs': 50, 'stomp.bounce': 20, 'player.graceMs': 900, 'set.value': 5, 'refill.what': 'jumps', 'rooms.difficulty': 9, body: { width: 5, height: 30 }, items: ['ring'], wields: {}, 'subject.priority': 'other.isHero ? 0 : 1',
  attack: ATTACK, attacks: { melee: { ...ATTACK, damage: 2 } }, strike: { reach: 70 }, shoot: { projectile: 'dart', speed: 200 }, projectile: 'arrow', lunge: {}, burst: {},
  status: 'slow', cost: { mana: 1 }, gain: { mana: 1 }, contact: {}, stomp: {}, field: { pulls: 'foes' }, 'field.tagged': 'big',
  use: { control: 'melee', cooldownMs: 300, then: [MARK] }, uses: { go: { control: 'melee', cooldownMs: 300, then: [MARK] } }, control: 'up',
  states: { calm: { next: [{ to: 'wild' }] }, wild: { then: [MARK] } }, next: [{ to: 'wild', afterMs: 300 }], 'next.to': 'calm', 'next.on': 'hurt', signal: 'other',
  phases: { late: { then: [MARK] } }, move: { by: 'wander' }, flight: { by: 'wave' },
  attackModifiers: { more: { rate: { mul: 2 } } }, ...Object.fromEntries(CHANGES.map((name) => [`attackModifiers.${name}`, { add: 30 }])), 'attackModifiers.spreadDeg': { add: 240 }, 'attackModifiers.damage': { add: 1 }, 'attackModifiers.homingDeg': { add: 400 },
  tagged: 'big', shotRules: { mark: MARKING }, damageTaken: { contact: 2, shot: 2, strike: 2 }, modifiers: { speed: { add: 9 } }, calms: ['big'], slot: 'ranged', rarity: 'rare',
  moves: { glide: { speed: 90 } }, wallSlide: {}, wallJump: {}, glide: {}, jetpack: {}, crouch: {},
  pushable: {}, draggable: {}, pickUp: {}, interact: {}, loot: { table: 'purse' }, table: 'bag',
  to: 'hero', towards: 'nearestFoe', where: { distance: 20 }, near: 'hero', at: [7, 2], stat: 'mana', var: 'power', what: 'ring', item: 'ring', of: 'ring', floor: 'first', state: 'calm',
  'spawn.what': 'pot', 'spawn.loot': 'purse', 'give.loot': 'bag', 'offer.loot': 'bag', 'give.what': 'slow', 'take.what': 'bow',
  tileset: 'rock', terrain: ['#######', '#.....#', '#.....#', '#.....#', '#.....#', '#.....#', '#######'].map((row) => row.replace('#', '#....')), start: [3, 2], role: 'treasure', pools: [], doors: ['north'], doorAt: { north: 4 }, north: 3, east: 1, south: 3, west: 1,
  things: [{ is: 'pot', name: 'pot', at: [3, 1] }, { is: 'brute', at: [7, 3] }], is: 'coin', any: 'enemy', 'things.loot': 'purse', 'things.name': 'target', 'legend.tags': ['fire'], link: 'pot', path: [[2, 2]], leadsTo: 'first',
  consume: { then: [MARK] }, levelling: { experience: 'mana', level: 'coins', needs: 2 }, 'levelling.experience': 'coins', 'levelling.level': 'speed', gameVar: 'score', panel: 'gift', 'become.what': 'coin',
  'take.all': 'relics', 'sell.all': 'weapons', 'send.entrance': 'brute', entrance: 'pot', 'goto.entrance': 'brute', becomes: '#', from: '#', into: '.', 'changeTerrain.size': [9, 9], 'rooms.locks': false, 'things.returns': false,
  legend: { '~': { damage: 1 } }, carries: {}, swim: {},
};

/** Each action, with what it can't be without. */
// prettier-ignore
export const ACTIONS: Record<string, object> = {
  changeHit: { add: 1 }, absorbHit: { stat: 'speed' }, interrupt: { forMs: 200 }, heal: { stat: 'mana' }, set: { stat: 'speed', add: 5 }, spawn: { what: 'coin' }, give: { what: 'ring' },
  take: { what: 'ring' }, sell: { stat: 'coins' }, send: { entrance: 'lever' }, teleport: { where: { distance: 30 } }, reflect: { to: 'foeShots' }, enter: { state: 'wild' }, refill: { what: 'cooldowns' }, attack: { strike: { reach: 1 }, shoot: { projectile: 'dart' } },
  show: { panel: 'talk' }, become: { what: 'pot' }, scene: { forMs: 60 }, signal: { signal: 'ping' }, pose: { solid: true }, offer: { loot: 'purse' }, curve: { turnDeg: 90 }, changeTerrain: { into: '~' },
};

export interface Needs {
  /** Laid over the object that holds the field, over the subject, and over other files. Null deletes. */
  beside?: Files;
  subject?: Files;
  files?: Files;
  /** The field that it is written instead of. */
  replaces?: string;
}

const hero = (fields: Files): Needs => ({ files: { 'heroes/onin.json': fields } });
const brute = (fields: Files): Needs => ({ files: { 'enemies/brute.json': fields } });
const rules = (rules: Files): Needs => ({ subject: { rules } });
const beside = (fields: Files): Needs => ({ beside: fields });
const both = (...needs: Needs[]): Needs => Object.assign({}, ...needs);
const FEELS_FIRE = { damageTaken: { fire: 3 } };
const burns: Needs = { files: { 'heroes/onin.json': FEELS_FIRE, 'enemies/brute.json': FEELS_FIRE } };
const armoured = hero({ stats: { defense: 0.5 } });
const readsPower = { vars: { power: 9 }, rules: { read: every(100, { ...MARK, add: 'power' }) } };
const dies = rules({ die: every(500, { do: 'kill' }) });
const withStatus = beside({ status: 'slow' });
const hears = rules({ hear: { on: 'signal', signal: 'ping', then: [MARK] } });
const pinged = rules({ ping: every(100, { do: 'signal', signal: 'ping' }) });
const EFFECTS = ['weapons', 'relics', 'equipment', 'statuses'];
const bruteCarries = brute({
  attacks: null,
  move: { by: 'wander' },
  rules: { arm: { on: 'start', then: [{ do: 'give', what: 'it' }] } },
});
const forKinds = (kinds: string[], name: (kind: string) => string, needs: Needs) =>
  Object.fromEntries(kinds.map((kind) => [name(kind), needs]));
const underHero = (is: string, fields: Files = {}): Needs => ({
  files: {
    'heroes/onin.json': { attacks: null, ...fields },
    'rooms/hall.json': { start: [7, 1], things: [6, 7, 8].map((column) => ({ is, at: [column, 3], idle: true })) },
  },
});
const overHero = (is: string, fields: Files = {}): Needs => ({
  files: { 'enemies/brute.json': fields, 'rooms/hall.json': { things: [{ is, at: [2, 1] }] } },
});
const surrounded: Needs = { files: { 'enemies/pot.json': { faction: 'pot', stats: { life: 900 } } } };
const auto = beside({ auto: true });
const neighbours: Needs = {
  files: {
    'floors/first.json': {
      rooms: [
        [0, 0],
        [-1, 0],
        [1, 0],
        [0, 1],
        [0, -1],
      ].map((at, nth) => ({ room: nth === 0 ? 'hall' : 'yard', at })),
    },
  },
};
const template = {
  terrain: ['#######', '#.....#', '#.....#', '#.....#', '#######'],
  pools: ['first'],
  role: 'start',
  things: [{ is: 'pot', at: [1, 1] }],
};
const generated: Needs = {
  subject: { pools: ['first'], role: 'start' },
  files: {
    'floors/first.json': { rooms: null, generate: { minRooms: 1, maxRooms: 1 } },
    'rooms/a.json': template,
    'rooms/b.json': template,
  },
};

/** What must also be so, in both games, for a field to matter. `kind.name` is for one kind of subject. */
// prettier-ignore
export const NEEDS: Record<string, Needs> = {
  tags: burns, 'subject.tags': { files: { 'props/lever.json': { rules: { count: every(100, { ...MARK, to: 'all', tagged: 'fire' }) } }, ...burns.files } },
  vars: { subject: readsPower }, 'spawn.vars': { files: { 'props/coin.json': readsPower } }, 'things.vars': brute(readsPower), ignoresDefense: armoured,
  wields: { subject: { items: ['bow'], attacks: null } }, priority: { files: { 'props/lever.json': { faction: 'ally', stats: { life: 99 } } } }, stompable: underHero('it', { stomp: {} }), platform: underHero('it'), 'stomp.bounce': { files: { 'rooms/hall.json': { things: [{ is: 'it', at: [7, 1] }, { is: 'pot', at: [7, 3] }] }, 'enemies/pot.json': { faction: 'pot', stompable: true, body: { width: 60 } } } }, 'heroes.stomp': underHero('brute'), 'heroes.stompable': overHero('brute', { stomp: {} }), 'heroes.platform': overHero('brute'),
  ...forKinds(['enemies', 'props'], (kind) => `${kind}.stomp`, { subject: { stats: { gravity: 900 }, attacks: null }, files: { ...overHero('it').files, 'heroes/onin.json': { stompable: true } } }),
  'heroes.crushes': { subject: { solid: true }, files: { 'rooms/hall.json': { things: [{ is: 'pot', at: [1, 4], idle: true }, { is: 'pot', at: [3, 4], idle: true }] } } },
  crushes: { subject: { solid: true, move: { by: 'chase', distance: 0 } } }, pushable: { subject: { solid: true, move: null, attacks: null, stats: { gravity: 0 } }, files: { 'rooms/hall.json': { things: [[1, 4], [3, 4], [2, 3], [2, 5]].map((at) => ({ is: 'it', at })) } } }, 'heroes.pushable': {}, 'subject.loot': dies,
  'heroes.mustDie': { files: { 'rooms/hall.json': { things: [] } } }, mustDie: { files: { 'enemies/brute.json': { mustDie: false }, 'enemies/pot.json': { mustDie: false }, 'props/lever.json': { mustDie: true, lastsMs: 100 } } },
  followsHero: hero({ rules: { leave: every(300, { do: 'goto', floor: 'second' }) } }), stacks: both(rules({ more: every(100, { do: 'give', what: 'it' }) })),
  durationMs: withStatus, 'subject.durationMs': {}, 'attackModifiers.chance': withStatus, cooldownFrom: withStatus, tracks: beside({ windUpMs: 200 }), whileMoving: beside({ windUpMs: 200 }), 
  'subject.attack': { subject: { slot: 'melee' }, ...bruteCarries }, rarity: { files: { 'heroes/onin.json': { items: [] }, 'loot/purse.json': { entries: [{ any: { rarity: 'rare' } }] }, 'props/lever.json': { rules: { pay: every(100, { do: 'spawn', loot: 'purse' }) } } } },
  'strike.width': both(beside({ shape: 'thrust' }), surrounded), 'strike.shape': surrounded, 'strike.spreadDeg': surrounded, 'attackModifiers.spreadDeg': surrounded, 'shoot.spreadDeg': beside({ count: 3 }), apart: beside({ count: 3 }), 'shoot.aim': beside({ count: 3, apart: 20 }), 'attackModifiers.cost': { subject: { attacks: { bite: { cost: { mana: 1 } } } } },
  ...forKinds(['stompable', 'platform'], (key) => `states.${key}`, { subject: { states: { calm: null } }, ...underHero('it', { stomp: {} }) }),
  'rules.signal': both(pinged, beside({ on: 'signal' })), 'next.signal': both(pinged, beside({ on: 'signal' })), 'rules.cooldownMs': beside({ everyMs: 20 }),
  'do take': rules({ stock: { on: 'start', then: [{ do: 'give', what: 'ring' }, { do: 'give', what: 'ring' }] } }), 'do enter': hero({ states: { calm: {}, wild: { then: [MARK] } } }), 'do signal': hears,
  'do refill': { files: { 'heroes/onin.json': { attacks: { gem: { cooldownMs: 900 } } } } }, 'do checkpoint': hero({ rules: { back: every(900, { do: 'respawn' }) } }),
  'do sell': { ...rules({ stock: every(50, { do: 'give', what: 'ring' }) }), files: { 'relics/ring.json': { price: 4 } } }, 'sell.gameVar': { replaces: 'stat' }, 'take.all': { replaces: 'what' }, 'damage.weight': {},
  price: hero({ rules: { trade: every(100, { do: 'sell', stat: 'coins' }) } }), ...forKinds(EFFECTS, (kind) => `${kind} does send`, bruteCarries),
  strideMs: beside({ rest: 0.5 }), 'wave.strideMs': {}, 'patrol.fourWay': { files: { 'rooms/hall.json': { things: [{ is: 'it', at: [5, 2], facingDeg: 30 }] } } }, 'caps.min': beside({ max: null }), 'damage.within': beside({ to: 'hero' }),
  'absorbHit.var': { replaces: 'stat', subject: readsPower }, 'set.var': { replaces: 'stat', subject: readsPower }, 'set.value': { replaces: 'add' },
  ...forKinds(['spawn.item', 'spawn.loot', 'give.loot'], String, { replaces: 'what' }), ...forKinds(['any', 'item', 'loot'], (key) => `things.${key}`, { replaces: 'is' }),
  'rooms.tileset': { files: { 'tilesets/rock.json': { legend: { '~': { damage: 1 } } } } }, 'player.graceMs': { files: { 'rooms/hall.json': { start: [4, 3] } } },
  ...forKinds(EFFECTS, (kind) => `${kind} does remove`, bruteCarries), 'rooms does set': rules({ read: every(100, { ...MARK, add: 'self.speed' }) }),
  ...forKinds(['enemies', 'props', 'heroes'], (kind) => `${kind} does enter`, { subject: { states: { calm: {}, wild: { then: [MARK] } } } }),
  ...forKinds(['enemies', 'props'], (kind) => `${kind} does refill`, { subject: { attacks: { bite: { cooldownMs: 900 } } } }),
  ...forKinds(['enemies', 'props'], (kind) => `${kind} does face`, { subject: { move: null, attacks: null } }),
  'set.gameVar': { replaces: 'stat' }, 'things.panel': brute({ rules: { talk: every(100, { do: 'show', panel: 'talk' }) } }),
  'statuses.equips': {}, equips: { subject: { slot: 'ranged' }, files: { 'heroes/onin.json': { items: ['bow'] }, 'rooms/hall.json': { things: [{ item: 'it', at: [2, 4] }] } } },
  difficulty: generated,
  ...Object.fromEntries(['attack', 'attacks'].map((holder) => [`${holder}.range`, auto])), 'props.flies': { subject: { stats: { gravity: 0 } }, files: { 'tilesets/stone.json': { legend: { '~': { damage: 1 } } } } },
  'changeHit.tags': rules({ after: { on: 'hurt', if: "has(event, 'fire')", then: [MARK] } }), 'damage.tags': { subject: FEELS_FIRE }, 'damage.ignoresDefense': { subject: { stats: { defense: 0.5 } } },
  'changeHit.ignoresDefense': { subject: { rules: { probe: { on: 'beforeHit' } } }, ...armoured }, 'push.firm': { subject: { stats: { knockbackResistance: 1 } } },
  'respawn.life': { subject: { stats: { life: 5, maxLife: 40 } } }, 'give.durationMs': beside({ what: 'slow' }), 'pose.solid': { subject: { solid: true } },
  'legend.stopsDrag': { files: { 'props/lever.json': { draggable: { control: 'melee' }, body: { width: 40, height: 20 } }, 'rooms/hall.json': { things: [{ is: 'lever', at: [7, 2.9] }] } } },
  'things.name': rules({ slay: every(100, { do: 'kill', to: 'target' }) }), 'things.link': brute({ move: { by: 'follow', leader: 'link' } }), 'things.leadsTo': brute({ rules: { leave: every(100, { do: 'goto' }) } }),
  'things.entrance': brute({ rules: { leave: every(100, { do: 'goto' }) } }), locks: neighbours, doorWidth: neighbours, 'legend.becomes': hero({ rules: { dig: every(100, { do: 'changeTerrain', everywhere: true }) } }),
  enemiesReturn: hero({ rules: { back: every(300, { do: 'respawn' }) } }), 'things.returns': { subject: { enemiesReturn: 'onEntry' }, ...hero({ rules: { back: every(300, { do: 'respawn' }) } }) },
  doors: neighbours, doorAt: neighbours, dropThrough: { files: { 'tilesets/stone.json': { legend: { '~': { is: 'platform' } } } } },
  role: generated, pools: generated, weight: generated, mirrors: generated,
};

/** A subject to which every event that can happen does. */
export function eventful(kind: string): Needs {
  const isActor = ['heroes', 'enemies', 'props'].includes(kind);
  const isEffect = ['weapons', 'relics', 'equipment', 'statuses'].includes(kind);
  const own = {
    ping: every(50, { do: 'signal', signal: 'ping' }),
    hit: every(200, { do: 'attack', strike: { shape: 'circle', reach: 200 } }),
  };
  return {
    subject: {
      rules:
        kind === 'projectiles'
          ? { ping: own.ping }
          : { ...own, slay: every(900, { do: 'kill', to: kind === 'rooms' ? 'all' : 'foes', tagged: 'pot' }) },
      ...(isActor && { states: STATES, damageTaken: { shot: 0 } }),
      ...(isEffect && { damageTaken: { shot: 0 }, slot: 'melee', attack: ATTACK }),
      ...(kind === 'projectiles' && { bounce: 1 }),
    },
    files: { 'heroes/onin.json': { states: STATES }, 'enemies/pot.json': { faction: 'pot' } },
  };
}

const ends = { subject: { durationMs: 300 } };
const doomed = { files: { 'props/lever.json': { rules: { doom: every(500, { do: 'kill', to: 'all' }) } } } };
/** What one event needs beside that. */
// prettier-ignore
export const EVENT_NEEDS: Record<string, Needs> = {
  levelUp: { files: { 'heroes/onin.json': { levelling: { experience: 'mana', level: 'maxMana', needs: 4 } } } },
  dying: doomed, death: doomed, roomClear: { files: { 'enemies/brute.json': { mustDie: false }, 'enemies/it.json': { mustDie: false }, 'enemies/pot.json': { lastsMs: 100 } } },
  ...Object.fromEntries(['weapons', 'relics', 'equipment', 'statuses'].flatMap((kind) => [[`${kind}.end`, ends], [`${kind}.loseStack`, ends]])),
  ...Object.fromEntries(['enemies', 'props'].flatMap((kind) => [
    [`${kind}.end`, { subject: { lastsMs: 300 } }], [`${kind}.collect`, { subject: { pickUp: {} } }], [`${kind}.interact`, { subject: { interact: { range: 200 } } }],
    [`${kind}.jump`, { subject: { move: { by: 'hop', restMs: 50 }, attacks: null } }], [`${kind}.land`, { subject: { stats: { gravity: 900 } } }], [`${kind}.bump`, { subject: { move: { by: 'charge' } } }], 
  ])),
};

/** Refused, though each does change the numbers: by accident, and in no way that anyone would mean. */
export const STRAY_EFFECTS = [
  'heroes.guard',
  'heroes.path',
  'heroes.pickUp',
  'heroes.loot',
  ...['give', 'take', 'sell', 'respawn'].map((name) => `projectiles does ${name}`),
];

/** Only seen, beside the fields that `FOR_SHOW` names. */
export const ALSO_FOR_SHOW = ['lob.height', 'scene.at', 'tilesets.unseen'];
