import { Component, type ReactNode } from 'react';
import { messageOf } from '../../../engine/game/error-message.ts';
import { Button } from './button.tsx';
import { EmptyState } from './empty-state.tsx';
import { editor } from '../store/editor-instance.ts';
import { gameStorage } from '../game-storage/page-storage.ts';

/** How each browser says that a script could not be fetched. It then never tries again until a reload. */
const NOT_FETCHED = /dynamically imported module|module script failed|unable to preload/i;

/** Reloads only if the server answers, since otherwise the reload would leave no editor at all. */
function reload(): void {
  gameStorage.checkReload().then(
    () => location.reload(),
    (error: unknown) => editor.notify(messageOf(error)),
  );
}

interface State {
  error: Error | null;
}

/** Keeps a crash inside its panel, and tries again when an edit or a change of page may have removed the cause. */
export class ErrorBoundary extends Component<{ name: string; children: ReactNode }, State> {
  override state: State = { error: null };
  private stopWatching?: () => void;

  static getDerivedStateFromError(error: unknown): State {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }

  override componentDidMount(): void {
    this.stopWatching = editor.store.subscribe((now, before) => {
      if (this.state.error && (now.texts !== before.texts || now.route !== before.route)) this.retry();
    });
  }

  override componentWillUnmount(): void {
    this.stopWatching?.();
  }

  private retry(): void {
    this.setState({ error: null });
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    if (NOT_FETCHED.test(this.state.error.message))
      return (
        <EmptyState
          title={`The ${this.props.name} could not be fetched`}
          action={<Button label="Reload" look="outline" onClick={reload} />}
        >
          The editor's server could not be reached, or has been updated. Reload once it answers: your edits and undo are
          kept.
        </EmptyState>
      );
    return (
      <EmptyState
        title={`The ${this.props.name} stopped working`}
        action={<Button label="Try again" look="outline" onClick={() => this.retry()} />}
      >
        No edit was lost. {this.state.error.message}
      </EmptyState>
    );
  }
}
