import type { Content } from '../../../schemas/content.ts';
import { linkGame } from '../../game/game.ts';
import { GAME_CHECKS } from '../checks/index.ts';
import type { Definition } from '../build-definition.ts';
import type { OnProgress } from '../load.ts';
import { GAME_FILE } from '../classify-file-paths.ts';
import type { ValueProblem, Problem } from '../problem.ts';
import type { Catalogue } from './file-catalogue.ts';
import { locateProblems } from './locate-problems.ts';

/** Runs the checks that need the whole game, and locates what they find. */
export function checkGame(
  content: Content,
  catalogue: Catalogue,
  definitions: ReadonlyMap<string, Definition>,
  onProgress?: OnProgress,
): Problem[] {
  const game = linkGame(content);
  const all = [...definitions.values()];
  const found = new Map<Definition | undefined, ValueProblem[]>();
  for (const check of GAME_CHECKS) {
    for (const problem of check(game, all, onProgress)) {
      const definition = definitions.get(catalogue.ids[problem.kind].get(problem.id) ?? GAME_FILE);
      if (!found.has(definition)) found.set(definition, []);
      found.get(definition)?.push(problem);
    }
  }
  return [...found].flatMap(([definition, problems]) =>
    definition ? locateProblems(definition, problems, (definition.parent && found.get(definition.parent)) ?? []) : [],
  );
}
