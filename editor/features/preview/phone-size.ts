/** Shows the preview at a phone's size, with its touch controls. */
import { playback, type Playback } from './playback-state.ts';
import { previewPlayer, stage } from './start-and-control-preview.ts';

/** In CSS pixels. */
const [LONG_SIDE, SHORT_SIDE] = [844, 390];
const MARGIN = 20;

export const NEXT_PHONE = {
  off: { phone: 'sideways', tip: 'Show the game on a phone. The mouse is a finger' },
  sideways: { phone: 'upright', tip: 'Turn the phone upright' },
  upright: { phone: 'off', tip: 'Put the phone away' },
} as const satisfies Record<Playback['phone'], { phone: Playback['phone']; tip: string }>;

export function turnPhone(): void {
  const { phone } = NEXT_PHONE[playback.getState().phone];
  playback.setState({ phone });
  previewPlayer()?.actAsPhone(phone !== 'off');
}

/** Sizes the stage as the phone, shrunk to fit its holder, until the function returned is called. */
export function fitPhone(holder: HTMLElement, phone: Playback['phone']): () => void {
  const [width, height] = phone === 'upright' ? [SHORT_SIDE, LONG_SIDE] : [LONG_SIDE, SHORT_SIDE];
  const observer = new ResizeObserver(() => {
    const scale = Math.min(1, (holder.clientWidth - MARGIN) / width, (holder.clientHeight - MARGIN) / height);
    stage.style.setProperty('--phone-scale', String(Math.max(0.05, scale)));
  });
  stage.style.setProperty('--phone-width', `${width}px`);
  stage.style.setProperty('--phone-height', `${height}px`);
  observer.observe(holder);
  return () => observer.disconnect();
}
