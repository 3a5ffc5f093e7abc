import { linkGame } from '../../engine/game/game.ts';
import { surveyLevel } from '../../engine/playtest/route/survey.ts';
import type { Question } from './routes.ts';

addEventListener('message', ({ data: { content, level } }: MessageEvent<Question>) => {
  postMessage(surveyLevel(linkGame(content), level, 'thorough'));
});
