/** A value that the browser keeps. One that refuses to, as some TVs do, keeps it until the page is closed. */
export function stored(name: string) {
  let own: string | null = null;
  try {
    own = localStorage.getItem(name);
  } catch {
    // It starts empty.
  }
  return {
    get: () => own,
    set(value: string | null) {
      own = value;
      try {
        if (value === null) localStorage.removeItem(name);
        else localStorage.setItem(name, value);
      } catch {
        // It is still held above.
      }
    },
  };
}
