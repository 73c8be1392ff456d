import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

interface Props {
  class?: string;
  /** The box keeps this shape while it is empty. */
  aspectRatio: number;
  children(): JSX.Element;
}

/** Draws its content only while it is on screen, as a large set has hundreds of sheets. */
export function InSight({ class: className, aspectRatio, children }: Props): JSX.Element {
  const box = useRef<HTMLSpanElement>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setSeen(entries.at(-1)?.isIntersecting ?? false));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return (
    <span ref={box} class={className} style={{ aspectRatio: String(aspectRatio) }}>
      {isSeen && children()}
    </span>
  );
}
