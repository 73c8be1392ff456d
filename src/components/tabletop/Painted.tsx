import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Face, show } from './pictures.ts';
import styles from './Tabletop.module.css';

/** A face that fills its positioned parent, with as many words as that has room for. It is decoration. */
export function Painted({ face }: { face: Face }): JSX.Element {
  const image = useRef<HTMLImageElement>(null);
  useLayoutEffect(() => {
    const element = image.current;
    if (!element) return undefined;
    // It reports after layout and before paint, so a size costs no layout of its own.
    const uncovered = element.nextElementSibling as Element;
    const boxes = new Map<Element, DOMRectReadOnly>();
    const observer = new ResizeObserver((entries) => {
      for (const { target, contentRect } of entries) boxes.set(target, contentRect);
      const box = boxes.get(element);
      if (box?.height) show(element, face, { width: box.width, height: box.height, seen: boxes.get(uncovered)?.width });
    });
    observer.observe(element);
    observer.observe(uncovered);
    return () => observer.disconnect();
  }, [face]);
  return (
    <>
      <img ref={image} class={styles.painted} alt="" />
      <i class={styles.uncovered} />
    </>
  );
}
