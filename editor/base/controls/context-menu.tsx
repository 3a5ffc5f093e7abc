import './context-menu.css';
import { DropdownMenu } from 'radix-ui';
import { Fragment, useRef, type ReactNode } from 'react';

export interface MenuItem {
  label: string;
  keys?: string;
  disabled?: boolean;
  run: () => void;
}

/** A menu, at a point of the window. A line is drawn between its groups. */
export interface PointMenuContent {
  title: string;
  x: number;
  y: number;
  groups: MenuItem[][];
}

export function menuBeside(element: Element, title: string, groups: MenuItem[][]): PointMenuContent {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { title, groups, x: left + width / 2, y: top + height / 2 };
}

export function PointMenu({ menu, onClose }: { menu: PointMenuContent; onClose: () => void }): ReactNode {
  const opener = useRef(document.activeElement);
  const chosen = useRef<MenuItem>(null);

  // Only once the menu has let go of the keyboard, because an item may hand it to the game.
  function afterClosing(event: Event): void {
    event.preventDefault();
    if (opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
    chosen.current?.run();
  }

  const groups = menu.groups.filter((group) => group.length > 0);
  return (
    <DropdownMenu.Root open modal={false} onOpenChange={onClose}>
      <DropdownMenu.Trigger
        className="menu-point"
        aria-label={menu.title}
        tabIndex={-1}
        style={{ left: menu.x, top: menu.y }}
      />
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="form-popup menu point-menu"
          align="start"
          collisionPadding={8}
          data-own-keys
          onCloseAutoFocus={afterClosing}
        >
          {groups.map((group, index) => (
            <Fragment key={index}>
              {index > 0 && <DropdownMenu.Separator />}
              {group.map((item) => (
                <DropdownMenu.Item key={item.label} disabled={item.disabled} onSelect={() => (chosen.current = item)}>
                  <span className="grow">{item.label}</span>
                  {item.keys && <kbd>{item.keys}</kbd>}
                </DropdownMenu.Item>
              ))}
            </Fragment>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
