import { startCommand, type CommandOptions } from './command.ts';

export interface EditorServer {
  /** Such as `http://127.0.0.1:41234/<secret>/`. */
  url: string;
  /** Ends it, and waits until it has gone. */
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Runs `roomwright edit` on a game's folder, and waits until it is serving. */
export async function startEditor(
  folder: string,
  { args = ['--port', '0', '--no-open'], ...options }: CommandOptions & { args?: string[] } = {},
): Promise<EditorServer> {
  const { child, output, closed } = startCommand(['edit', folder, ...args], options);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const printed = /(http:\S+)\s/.exec(output.stdout);
      if (printed) resolve(printed[1]);
    });
    closed.then((status) => reject(new Error(`roomwright edit ended with ${status}: ${output.stderr}`)), reject);
  });
  return {
    url,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await closed;
    },
  };
}
