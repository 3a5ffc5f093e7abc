/**
 * Shallow copies that V8 takes for the same shape as their originals. `{ ...thing }` gives each generation of copies a
 * shape of its own, and code that has met several shapes reads every field slowly from then on. List the fields in the
 * order that the original is made in, which is also the order that they are hashed in.
 */
import type {
  ActiveAttack,
  AttackInstance,
  Carried,
  Motion,
  RoomState,
  Shots,
  Thing,
  UseState,
  World,
} from '../world.ts';

export function shallowWorld(world: World): World {
  return {
    seed: world.seed,
    tick: world.tick,
    outcome: world.outcome,
    random: world.random,
    nextId: world.nextId,
    attacks: world.attacks,
    floor: world.floor,
    floorSince: world.floorSince,
    rooms: world.rooms,
    floorsLeft: world.floorsLeft,
    room: world.room,
    things: world.things,
    fallen: world.fallen,
    shots: world.shots,
    volleys: world.volleys,
    signals: world.signals,
    held: world.held,
    drag: world.drag,
    usable: world.usable,
    leavingFor: world.leavingFor,
    sending: world.sending,
    entry: world.entry,
    safeGround: world.safeGround,
    checkpoint: world.checkpoint,
    comingBackAt: world.comingBackAt,
    lostBecause: world.lostBecause,
    gameVars: world.gameVars,
    panels: world.panels,
    scenes: world.scenes,
    panelMemory: world.panelMemory,
    earned: world.earned,
    paid: world.paid,
    heldOutcome: world.heldOutcome,
    chosenHero: world.chosenHero,
    events: world.events,
    queue: world.queue,
  };
}

export function shallowRoom(room: RoomState): RoomState {
  return {
    template: room.template,
    role: room.role,
    x: room.x,
    y: room.y,
    mirrored: room.mirrored,
    hidden: room.hidden,
    doors: room.doors,
    written: room.written,
    itself: room.itself,
    visits: room.visits,
    wave: room.wave,
    cleared: room.cleared,
    locked: room.locked,
    placed: room.placed,
    kept: room.kept,
    signals: room.signals,
    changed: room.changed,
    changesBack: room.changesBack,
    ledge: room.ledge,
    respawnedSince: room.respawnedSince,
    clearedBefore: room.clearedBefore,
    bossesFought: room.bossesFought,
  };
}

export function shallowShots(shots: Shots): Shots {
  return {
    count: shots.count,
    id: shots.id,
    volley: shots.volley,
    x: shots.x,
    y: shots.y,
    lastX: shots.lastX,
    lastY: shots.lastY,
    vx: shots.vx,
    vy: shots.vy,
    endsAt: shots.endsAt,
  };
}

export function shallowThing(thing: Thing): Thing {
  return {
    id: thing.id,
    name: thing.name,
    is: thing.is,
    faction: thing.faction,
    item: thing.item,
    offer: thing.offer,
    x: thing.x,
    y: thing.y,
    lastX: thing.lastX,
    lastY: thing.lastY,
    width: thing.width,
    height: thing.height,
    vx: thing.vx,
    vy: thing.vy,
    pushX: thing.pushX,
    pushY: thing.pushY,
    faceX: thing.faceX,
    faceY: thing.faceY,
    home: thing.home,
    grounded: thing.grounded,
    riding: thing.riding,
    solid: thing.solid,
    posedSolid: thing.posedSolid,
    motion: thing.motion,
    stats: thing.stats,
    own: thing.own,
    vars: thing.vars,
    timers: thing.timers,
    mortal: thing.mortal,
    alive: thing.alive,
    dying: thing.dying,
    idle: thing.idle,
    born: thing.born,
    diedAt: thing.diedAt,
    wakesAt: thing.wakesAt,
    immuneUntil: thing.immuneUntil,
    phase: thing.phase,
    state: thing.state,
    stateSince: thing.stateSince,
    stunnedUntil: thing.stunnedUntil,
    carried: thing.carried,
    chosen: thing.chosen,
    lastSlot: thing.lastSlot,
    uses: thing.uses,
    activeAttacks: thing.activeAttacks,
    acting: thing.acting,
    pose: thing.pose,
    target: thing.target,
    link: thing.link,
    touching: thing.touching,
    owner: thing.owner,
    placement: thing.placement,
    placed: thing.placed,
    origin: thing.origin,
    path: thing.path,
  };
}

export function shallowMotion(motion: Motion): Motion {
  return {
    groundedAt: motion.groundedAt,
    jumpPressedAt: motion.jumpPressedAt,
    jumps: motion.jumps,
    rising: motion.rising,
    wall: motion.wall,
    wallAt: motion.wallAt,
    barredWay: motion.barredWay,
    barredUntil: motion.barredUntil,
    climbing: motion.climbing,
    crouching: motion.crouching,
    flown: motion.flown,
    dropsUntil: motion.dropsUntil,
    fallLimit: motion.fallLimit,
    dashX: motion.dashX,
    dashY: motion.dashY,
    dashTicks: motion.dashTicks,
    bumped: motion.bumped,
    headingX: motion.headingX,
    headingY: motion.headingY,
    thinksAt: motion.thinksAt,
    point: motion.point,
    way: motion.way,
  };
}

export function shallowCarried(carried: Carried): Carried {
  return {
    id: carried.id,
    stacks: carried.stacks,
    since: carried.since,
    until: carried.until,
    lasts: carried.lasts,
    from: carried.from,
    vars: carried.vars,
    timers: carried.timers,
  };
}

export function shallowStats(stats: Thing['stats']): Thing['stats'] {
  const copy: Thing['stats'] = {};
  for (const stat in stats) copy[stat] = stats[stat];
  return copy;
}

export function shallowInstance(instance: AttackInstance): AttackInstance {
  return {
    definition: instance.definition,
    from: instance.from,
    vars: instance.vars,
    count: instance.count,
    charge: instance.charge,
    step: instance.step,
    key: instance.key,
    gained: instance.gained,
    changes: instance.changes,
    causes: instance.causes,
  };
}

export function shallowActiveAttack(active: ActiveAttack): ActiveAttack {
  return {
    attack: active.attack,
    instance: active.instance,
    aim: active.aim,
    along: active.along,
    releasesAt: active.releasesAt,
    releasesLeft: active.releasesLeft,
    lungesUntil: active.lungesUntil,
    struck: active.struck,
  };
}

export function shallowUse(use: UseState): UseState {
  return {
    chargingSince: use.chargingSince,
    usedAt: use.usedAt,
    activeUntil: use.activeUntil,
    readyAt: use.readyAt,
    inAir: use.inAir,
  };
}

/** Like `map`, whose lists change shape once its caller has been optimised. */
export function copyEach<Item>(list: readonly Item[], copy: (item: Item) => Item): Item[] {
  const copies: Item[] = [];
  for (const item of list) copies.push(copy(item));
  return copies;
}

/** A number from a Float64Array is a fraction to V8, and one such id would change the shape of every thing. */
export function idOfShot({ id }: Shots, at: number): number {
  return id[at] | 0;
}
