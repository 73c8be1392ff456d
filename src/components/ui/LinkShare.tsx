import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { canShare, share } from '../../platform/share.ts';
import { LIMITS } from '../../transfer/limits.ts';

function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="The link as a QR code"
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}

/** A link to scan, copy or share. */
export function LinkShare({ link }: { link: string }): JSX.Element {
  const copied = useSignal('');
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(link);
    copied.value = link;
  }

  return (
    <div class="stack">
      {link.length <= LIMITS.qrCharacters ? (
        <QrCode text={link} />
      ) : (
        <p class="muted small">This link is too long for a QR code.</p>
      )}
      <div class="row wrap">
        <input
          class="input grow"
          readOnly
          aria-label="Link"
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        {isSecureContext && (
          <button type="button" class="button" onClick={copy}>
            {copied.value === link ? 'Copied' : 'Copy'}
          </button>
        )}
        {canShare({ url: link }) && (
          <button type="button" class="button primary" onClick={() => share({ url: link })}>
            Share
          </button>
        )}
      </div>
    </div>
  );
}
