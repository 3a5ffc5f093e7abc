import { ChevronDown, Download, LoaderCircle } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { Button } from '../../base/controls/button.tsx';
import { downloadExport, EXPORTS } from './download-export.ts';

export function ExportButton(): ReactNode {
  const [busy, setBusy] = useState(false);

  function start(as: keyof typeof EXPORTS): void {
    setBusy(true);
    void downloadExport(as).finally(() => setBusy(false));
  }

  return (
    <div className="export">
      <Button
        icon={busy ? LoaderCircle : Download}
        label="Export"
        tip="Download the game as one HTML file"
        look="primary"
        disabled={busy}
        onClick={() => start('html')}
      />
      <DropdownMenu.Root modal={false}>
        <DropdownMenu.Trigger className="button primary" aria-label="More formats" disabled={busy}>
          <ChevronDown size={14} />
        </DropdownMenu.Trigger>
        <DropdownMenu.Content className="popup choices" align="end" sideOffset={6}>
          {(['html', 'zip'] as const).map((as) => (
            <DropdownMenu.Item key={as} onSelect={() => start(as)}>
              <span>
                {EXPORTS[as].title}
                <br />
                <span className="muted">{EXPORTS[as].use}</span>
              </span>
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Root>
    </div>
  );
}
