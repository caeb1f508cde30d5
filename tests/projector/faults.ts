// Finds text on a projector that would be hard to read from a distance.

import type { AppWindow } from "../harness/window";

/** Each text that leaves its box or the window, lies on other text, or has less contrast than 7:1. */
export function faultsOf(window: AppWindow) {
  return window.run(() => {
    const SLACK = 1.5;
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const holders = new Set<HTMLElement>();
    while (walker.nextNode()) {
      if (walker.currentNode.textContent?.trim()) holders.add(walker.currentNode.parentElement!);
    }

    const lineage = (it: HTMLElement | null): HTMLElement[] => (it ? [it, ...lineage(it.parentElement)] : []);
    const isBox = (it: HTMLElement) => getComputedStyle(it).display !== "inline";
    const isInside = (inner: DOMRect, outer: DOMRect) =>
      Math.max(
        outer.left - inner.left,
        inner.right - outer.right,
        outer.top - inner.top,
        inner.bottom - outer.bottom,
      ) <= SLACK;
    const overlap = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > SLACK;
    const luminance = (colour: string) => {
      const full = colour.startsWith("color(") ? 1 : 255;
      const [red, green, blue] = colour.match(/[\d.]+/g)!.map((part) => Number(part) / full);
      const linear = (it: number) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4);
      return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
    };
    const contrast = (it: HTMLElement) => {
      const grounds = lineage(it).map((each) => getComputedStyle(each).backgroundColor);
      const colours = [getComputedStyle(it).color, grounds.find((colour) => colour !== "rgba(0, 0, 0, 0)")!];
      const [dark, light] = colours.map(luminance).sort((a, b) => a - b);
      return (light + 0.05) / (dark + 0.05);
    };

    const texts = [...holders]
      .filter((it) => it.getClientRects().length > 0)
      .map((it) => {
        const [box, ...around] = lineage(it).filter(isBox);
        return { it, box, around, rect: box.getBoundingClientRect(), news: it.closest("[data-testid=announcement]") };
      });
    return texts.flatMap(({ it, box, around, rect, news }) => {
      // An announcement is meant to cover the header, and nothing else.
      const rivals = texts.filter(
        (other) =>
          !box.contains(other.box) && !other.box.contains(box) && (other.news === news || !other.it.closest("header")),
      );
      const isCut = box.scrollWidth > box.clientWidth + SLACK;
      return [
        (isCut || around.some((outer) => !isInside(rect, outer.getBoundingClientRect()))) && "overflows",
        rivals.some((other) => overlap(rect, other.rect)) && "overlaps",
        contrast(it) < 7 && "is faint",
      ].flatMap((fault) => (fault ? [`"${it.textContent}" ${fault}`] : []));
    });
  });
}
