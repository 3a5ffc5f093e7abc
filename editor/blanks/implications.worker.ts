import { linkGame, type Game } from '../../engine/game/game.ts';
import { messageOf } from '../../engine/game/phrases.ts';
import { implications } from '../../engine/playtest/implications.ts';
import type { Answer, Question } from './implications.ts';

let game: Game | undefined;

addEventListener('message', ({ data: { content, kind, id, pointer } }: MessageEvent<Question>) => {
  if (content) game = linkGame(content);
  let answer: Answer;
  try {
    answer = game ? implications(game, kind, id, pointer) : [];
  } catch (error) {
    answer = [`Could not be worked out: ${messageOf(error)}`];
  }
  postMessage(answer);
});
