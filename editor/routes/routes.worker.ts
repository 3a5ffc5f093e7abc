import { expose } from 'comlink';
import { linkGame } from '../../engine/game/game.ts';
import { surveyLevel, type Level, type Survey } from '../../engine/playtest/route/survey.ts';
import type { Content } from '../../schemas/content.ts';
import { throttled } from '../workers/throttled.ts';

function survey(content: Content, level: Level, onProgress: (text: string) => void): Survey {
  return surveyLevel(linkGame(content), level, 'thorough', throttled(onProgress));
}

export type RoutesWorker = typeof survey;
expose(survey);
