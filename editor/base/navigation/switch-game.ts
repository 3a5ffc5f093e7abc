import { useEffect, useState } from 'react';
import { createStore } from 'zustand/vanilla';
import type { GamesResponse, GameSummary } from '../../../cli/server/protocol.ts';
import { messageOf } from '../../../engine/game/error-message.ts';
import { editor } from '../store/editor-instance.ts';
import { apiUrl, pageLink, requestJson } from '../store/server-requests.ts';

export const newGameDialog = createStore(() => ({ open: false }));

export function askForNewGame(): void {
  newGameDialog.setState({ open: true });
}

function hrefOfGame({ id }: GameSummary): string {
  return `${pageLink.address}?game=${encodeURIComponent(id)}`;
}

/** Each game has a page of its own, with its own history. Edits that cannot be saved wait for the way back. */
export async function switchToGame(game: GameSummary): Promise<void> {
  await editor.flush();
  location.assign(hrefOfGame(game));
}

/** What the server has, asked afresh each time that the component appears. */
export function useGames(): Partial<GamesResponse> & { error?: string } {
  const [answer, setAnswer] = useState({});
  useEffect(() => {
    requestJson<GamesResponse>(apiUrl('games')).then(setAnswer, (error: unknown) =>
      setAnswer({ error: messageOf(error) }),
    );
  }, []);
  return answer;
}
