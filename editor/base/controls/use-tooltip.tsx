import { Tooltip } from 'radix-ui';
import { useId, useRef, useState, type ButtonHTMLAttributes, type ReactNode } from 'react';

const DELAY_MS = 400;
/** A tooltip shows at once if another closed this recently, as when the pointer runs along a toolbar. */
const SKIP_DELAY_MS = 300;

let timer: ReturnType<typeof setTimeout> | undefined;
let closeShown: (() => void) | undefined;
let closedAt = -Infinity;

function close(): void {
  clearTimeout(timer);
  if (closeShown) closedAt = performance.now();
  closeShown?.();
  closeShown = undefined;
}

/**
 * Gives the attributes for a button, and the tooltip to put inside it. Radix's components are made only while it shows:
 * a page has a hundred buttons, and a dozen components for each are much of the time that it takes to open.
 */
export function useTooltip(content: ReactNode): [ButtonHTMLAttributes<HTMLButtonElement>, ReactNode] {
  const [isOpen, setOpen] = useState(false);
  const id = useId();
  /** Whether the pointer has moved on the button since it came. One that appears under a still pointer says nothing. */
  const isHovered = useRef(false);

  function open(): void {
    close();
    closeShown = () => setOpen(false);
    setOpen(true);
  }

  const attributes: ButtonHTMLAttributes<HTMLButtonElement> = {
    'aria-describedby': isOpen ? id : undefined,
    onPointerMove({ pointerType }) {
      if (pointerType === 'touch' || isHovered.current) return;
      isHovered.current = true;
      close();
      timer = setTimeout(open, performance.now() - closedAt < SKIP_DELAY_MS ? 0 : DELAY_MS);
    },
    onPointerLeave() {
      isHovered.current = false;
      close();
    },
    // When a closing panel hands the focus back, nobody has asked what the button does.
    onFocus: ({ relatedTarget, target }) => relatedTarget && !target.matches(':active') && open(),
    onPointerDown: close,
    onClickCapture: close,
    onBlur: close,
  };
  const tooltip = isOpen && (
    <Tooltip.Provider disableHoverableContent>
      <Tooltip.Root open onOpenChange={close}>
        <Tooltip.Trigger asChild>
          <span className="tooltip-anchor" />
        </Tooltip.Trigger>
        <Tooltip.Portal>
          <Tooltip.Content id={id} className="tooltip" sideOffset={6} collisionPadding={6}>
            {content}
          </Tooltip.Content>
        </Tooltip.Portal>
      </Tooltip.Root>
    </Tooltip.Provider>
  );
  return [attributes, tooltip];
}
