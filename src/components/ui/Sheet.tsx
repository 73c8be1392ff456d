import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  title: string;
  onClose(): void;
  /** Buttons that stay in reach however long the content is. */
  actions?: ComponentChildren;
  /** Keeps one height while the content changes. */
  tall?: boolean;
  children: ComponentChildren;
}

/** A panel over the screen, open for as long as it is rendered. */
export function Sheet({ title, onClose, actions, tall, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const isPressedOutside = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener?.focus({ preventScroll: true }));
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class={tall ? 'sheet tall' : 'sheet'}
      aria-labelledby={titleId}
      onClose={onClose}
      onPointerDown={({ target }) => {
        isPressedOutside.current = target === dialog.current;
      }}
      onClick={({ target }) => target === dialog.current && isPressedOutside.current && onClose()}
    >
      <div class="row">
        <h2 id={titleId} class="grow">
          {title}
        </h2>
        <button type="button" class="button quiet" aria-label="Close" onClick={onClose}>
          <X />
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="sheet-body stack loose" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="sheet-actions actions">{actions}</div>}
    </dialog>
  );
}
