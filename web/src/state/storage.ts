/** The browser's storage, which may be blocked or full. What is stored then lasts for the visit. */

export function stored(key: string): string | null {
  try {
    return localStorage.getItem(`poolscope.${key}`);
  } catch {
    return null;
  }
}

export function store(key: string, text: string): void {
  try {
    localStorage.setItem(`poolscope.${key}`, text);
  } catch {
    // Its caller still holds the value.
  }
}
