// How keys differ on a Mac.

export const IS_MAC = navigator.userAgent.includes("Macintosh");

const ON_A_MAC: Partial<Record<string, string>> = { Ctrl: "⌘", Alt: "⌥", F11: "⌃ ⌘ F" };

/** The key that a Mac has in place of this one, if it has another. There, F11 shows the desktop. */
export const macKeyFor = (key: string) => ON_A_MAC[key];

/** Control-Command-F, which makes any Mac program full screen. */
export const isMacFullScreen = ({ ctrlKey, metaKey, code }: KeyboardEvent) => ctrlKey && metaKey && code === "KeyF";
