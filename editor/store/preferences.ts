import type { Shelf } from './recovery.ts';

/** Reaches `localStorage` only when used, because a browser that blocks it throws at the mere mention. */
export const browserShelf: Shelf = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
};

/** Small conveniences, such as the theme. Losing one is never an error. */
export const preferences: Shelf = {
  getItem(key) {
    try {
      return browserShelf.getItem(`roomwright:${key}`);
    } catch {
      return null;
    }
  },
  setItem(key, value) {
    try {
      browserShelf.setItem(`roomwright:${key}`, value);
    } catch {
      // Storage is full or blocked: the preference lasts until the page closes.
    }
  },
};
