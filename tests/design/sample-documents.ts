export const MOTH_HUNT = `# Moth Hunt

A top-down game in a lighthouse full of pests.

## Player

- Health: 100
- Speed: 5

## Enemies

| Enemy       | HP  | Speed | Damage | Notes                              |
| ----------- | --- | ----- | ------ | ---------------------------------- |
| Lamp Moth   | 20  | 4     | 10     | Flies at the player.               |
| Bone Archer | 40  | 2.5   | TBD    | Shoots from afar every 1.5 s.      |
| Wax Slime   |     |       | 20     | Slow, tanky, splits in 3 copies.   |
| ~~Crab~~    | 80  | 1     | 30     | Did not work on the spiral stairs. |

## Weapons

- **Boat hook**: the starting weapon, a spear. Deals 10 damage, with a cooldown of 0.4 s.
- **Flare gun**: shoots a flare for __ damage.

## Items

- **Fish soup**: restores health.
- **Rubber boots**: you walk faster.

## Story

At the top of the stairs waits Old Wick, who has been burning for 90 winters.
`;
