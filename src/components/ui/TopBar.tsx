import { ChevronLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { url } from '../../platform/urls.ts';
import { isolated } from '../../rules/core/words.ts';

interface Props {
  title: ComponentChildren;
  subtitle?: ComponentChildren;
  /** Buttons at the far end. */
  children?: ComponentChildren;
}

export function TopBar({ title, subtitle, children }: Props): JSX.Element {
  return (
    <header class="bar row">
      <a class="button quiet" href={url()} aria-label="Home">
        <ChevronLeft />
      </a>
      <div class="grow">
        <h1>{title}</h1>
        {subtitle && <p>{typeof subtitle === 'string' ? isolated(subtitle) : subtitle}</p>}
      </div>
      {children}
    </header>
  );
}
