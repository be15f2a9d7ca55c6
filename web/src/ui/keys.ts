/** Where an arrow, Home or End key leads in a list of `length` items. Null for any other key. */
export function indexAfterKey(event: KeyboardEvent, index: number, length: number): number | null {
  const targets: Record<string, number> = {
    ArrowLeft: index - 1,
    ArrowUp: index - 1,
    ArrowRight: index + 1,
    ArrowDown: index + 1,
    Home: 0,
    End: length - 1,
  };
  const target = targets[event.key];
  if (target === undefined || length === 0 || event.altKey || event.metaKey) return null;
  event.preventDefault();
  return Math.min(Math.max(target, 0), length - 1);
}

/** Lets the arrow keys move among a group's buttons, so that the group is one stop for Tab. */
export function moveFocus(event: KeyboardEvent, group: Element): HTMLButtonElement | undefined {
  const buttons = [...group.querySelectorAll("button")];
  const focused = buttons.findIndex((button) => button.matches(":focus"));
  const index = indexAfterKey(event, focused, buttons.length);
  const target = index === null ? undefined : buttons[index];
  target?.focus();
  return target;
}
