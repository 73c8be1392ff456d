import { Download, Share } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Job, printInWorker } from '../../platform/print.ts';
import { canShare, download, mustShare, share } from '../../platform/share.ts';

interface Props {
  /** A new job ends work on the last one, and forgets its file. */
  job: Job;
  name: string;
  label: string;
  /** What to do with the file. */
  advice?: string;
  disabled?: boolean;
}

type Stage =
  | { readonly kind: 'idle'; readonly failure?: string }
  | { readonly kind: 'making'; readonly share?: number }
  | { readonly kind: 'made'; readonly file: File; readonly failure?: string };

function sizeOf({ size }: File): string {
  return size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;
}

/** A share sheet opens only straight from a tap, so the file is built first and shared on the next one. */
export function MakeFile({
  job,
  name,
  label,
  advice = 'Print it at actual size (100%).',
  disabled,
}: Props): JSX.Element {
  const [stage, setStage] = useState<Stage>({ kind: 'idle' });
  const work = useRef<AbortController>(null);
  const cancel = (): void => {
    work.current?.abort();
    setStage({ kind: 'idle' });
  };
  useEffect(() => cancel, [job]);

  const make = async (): Promise<void> => {
    work.current = new AbortController();
    const { signal } = work.current;
    let isOver = false;
    // Progress comes on a channel of its own, so a report may arrive after the file.
    const report = (done: number, total: number): void => {
      if (!isOver) setStage({ kind: 'making', share: done / total });
    };
    setStage({ kind: 'making' });
    try {
      const file = await printInWorker(job, name, report, signal);
      setStage({ kind: 'made', file });
      if (!mustShare(file)) download(file);
    } catch (error) {
      if (!signal.aborted) setStage({ kind: 'idle', failure: `The file was not made. ${(error as Error).message}` });
    } finally {
      isOver = true;
    }
  };

  const shareFile = (file: File): void => {
    share({ files: [file] }).catch((error: Error) =>
      setStage({ kind: 'made', file, failure: `It was not shared. ${error.message}` }),
    );
  };

  // One button serves every stage, so that the keyboard's focus stays on it.
  const action = (): { words: JSX.Element | string; act(): void } => {
    if (stage.kind === 'idle') return { words: label, act: make };
    if (stage.kind === 'making') return { words: 'Cancel', act: cancel };
    const { file } = stage;
    if (mustShare(file))
      return {
        words: (
          <>
            <Share size={18} /> Share or print
          </>
        ),
        act: () => shareFile(file),
      };
    return {
      words: (
        <>
          <Download size={18} /> Download again
        </>
      ),
      act: () => download(file),
    };
  };
  const { words, act } = action();

  return (
    <div class="stack">
      <div class="small" role="status">
        {stage.kind === 'made' && `${name} is ready, ${sizeOf(stage.file)}. ${advice}`}
        {stage.kind !== 'making' && stage.failure && <p class="error">{stage.failure}</p>}
      </div>
      <div class="actions">
        {stage.kind === 'making' && (
          <span class="row">
            <progress aria-label="Making the file" value={stage.share} />
          </span>
        )}
        <button
          type="button"
          class={stage.kind === 'making' ? 'button' : 'button primary'}
          disabled={disabled}
          onClick={act}
        >
          {words}
        </button>
        {stage.kind === 'made' && !mustShare(stage.file) && canShare({ files: [stage.file] }) && (
          <button type="button" class="button" onClick={() => shareFile(stage.file)}>
            <Share size={18} /> Share
          </button>
        )}
      </div>
    </div>
  );
}
