import { Component, type ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { Empty } from '../controls/empty.tsx';
import { editor } from '../store/editor.ts';

interface State {
  error: Error | null;
}

/** Keeps a crash inside its panel, and tries again when an edit or a change of page may have removed the cause. */
export class Boundary extends Component<{ name: string; children: ReactNode }, State> {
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
    return (
      <Empty
        title={`The ${this.props.name} stopped working`}
        action={<Button label="Try again" look="outline" onClick={() => this.retry()} />}
      >
        No edit was lost. {this.state.error.message}
      </Empty>
    );
  }
}
