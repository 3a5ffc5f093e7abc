/** Small conveniences, such as the theme. Losing one is never an error. */
export const preferences: Pick<Storage, 'getItem' | 'setItem'> = {
  getItem(key) {
    try {
      return localStorage.getItem(`roomwright:${key}`);
    } catch {
      return null;
    }
  },
  setItem(key, value) {
    try {
      localStorage.setItem(`roomwright:${key}`, value);
    } catch {
      // Storage is full or blocked: the preference lasts until the page closes.
    }
  },
};
