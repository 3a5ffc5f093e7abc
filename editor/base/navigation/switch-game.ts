import { useEffect, useState } from 'react';
import { createStore } from 'zustand/vanilla';
import { messageOf } from '../../../engine/game/error-message.ts';
import type { GameSummary } from '../../../engine/new-game/game-names.ts';
import type { GameList } from '../game-storage/game-storage.ts';
import { gameStorage } from '../game-storage/page-storage.ts';
import { editor } from '../store/editor-instance.ts';

export const newGameDialog = createStore(() => ({ open: false }));

export function askForNewGame(): void {
  newGameDialog.setState({ open: true });
}

/** Each game has a page of its own, with its own history. Edits that cannot be saved wait for the way back. */
export async function switchToGame(game: GameSummary): Promise<void> {
  await editor.flush();
  location.assign(gameStorage.addressOf(game.id));
}

/** The games that there are, asked afresh each time that the component appears. */
export function useGames(): Partial<GameList> & { error?: string } {
  const [answer, setAnswer] = useState({});
  useEffect(() => {
    gameStorage.list().then(setAnswer, (error: unknown) => setAnswer({ error: messageOf(error) }));
  }, []);
  return answer;
}
