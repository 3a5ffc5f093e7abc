/** The format's reference examples. They must always load exactly as written here. */
export const EXAMPLES = {
  'enemies/slime.json': `{
  "name": { "en": "Slime", "es": "Limo" },
  "stats": { "life": { "draft": 10 }, "speed": { "draft": 30 } },
  "move": { "by": "chase" },
  "attacks": {
    "slam": { "range": 20, "delayMs": 1500, "windUpMs": 350, "damage": 1, "strike": { "shape": "slash", "reach": 20 } }
  },
  "loot": { "table": "commonDrops", "chance": 0.3 },
  "rules": { "split": { "on": "death", "then": [{ "do": "spawn", "what": "childSlime", "count": 3 }] } }
}
`,
  'enemies/childSlime.json': `{ "extends": "slime", "stats": { "life": { "draft": 2 }, "speed": { "draft": 50 } }, "rules": { "split": null } }
`,
  'weapons/dagger.json': `{
  "slot": "melee",
  "attack": { "delayMs": 250, "damage": { "draft": 2 }, "gain": { "mana": 20 }, "strike": { "shape": "thrust", "reach": 26 } }
}
`,
  'weapons/shotgun.json': `{
  "slot": "ranged",
  "attack": {
    "delayMs": 250, "damage": { "draft": 0.5 }, "cost": { "mana": 5 },
    "shoot": { "projectile": "pellet", "count": 15, "spreadDeg": 24 }
  }
}
`,
  'relics/amulet_vigor.json': `{ "rarity": "common", "modifiers": { "airJumps": { "add": 1 } } }
`,
  'relics/shadow_gem.json': `{ "rarity": "epic", "use": { "control": "gem", "cooldownMs": 12000, "status": "shadow", "durationMs": 5000 } }
`,
  'relics/thorns.json': `{
  "modifiers": { "speed": { "mul": 0.9 } },
  "rules": { "prick": { "on": "hurt", "then": [{ "do": "damage", "to": "other", "amount": "event.amount * 2" }] } }
}
`,
  'relics/leech.json': `{ "rules": { "sip": { "on": "kill", "if": "self.life < self.maxLife / 2", "then": [{ "do": "heal", "amount": 1 }] } } }
`,
  'rooms/crossing.json': `{
  "tileset": "gardens",
  "role": "fight",
  "terrain": [
    "#########",
    "#.......#",
    "#..#.#..#",
    "#.......#",
    "#########"
  ],
  "things": [{ "is": "slime", "at": [2, 2] }, { "is": "slime", "at": [6, 2], "stats": { "life": 20 } }]
}
`,
  'playtests/charge.json': `{
  "seed": 1,
  "room": { "terrain": ["#######", "#.....#", "#.....#", "#.....#", "#######"] },
  "hero": { "at": [2, 2], "stats": { "mana": 0, "maxMana": 250 }, "items": ["chargeSword"] },
  "things": [{ "name": "dummy", "is": "lavaGolem", "at": [3, 2], "stats": { "life": 1000 }, "idle": true }],
  "inputs": [{ "atMs": 0, "aim": [3, 2] }, { "atMs": 0, "hold": "melee", "forMs": 1900 }],
  "forMs": 2500,
  "track": ["hero"],
  "expect": ["hero.mana == 8", "dummy.life < 1000"]
}
`,
};

/** What the examples name. */
export const NAMED = {
  'loot/commonDrops.json': {},
  'projectiles/pellet.json': {},
  'statuses/shadow.json': {},
  'tilesets/gardens.json': {},
  'enemies/lavaGolem.json': {},
  'weapons/chargeSword.json': {},
};
