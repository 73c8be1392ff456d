/** The enemy as the picture, and the contest against it. */
import type { ComponentChildren, JSX } from 'preact';
import type { Scene } from '../../../../print/core/scene.ts';
import { sumBy } from '../../../../rules/core/lists.ts';
import { Meter, type Part } from '../../../tabletop/Meter.tsx';
import { Underground } from '../../../tabletop/Scenery.tsx';
import { lazily } from '../../../ui/lazily.tsx';
import { Relief } from '../../../ui/Relief.tsx';
import styles from './Arena.module.css';
import { lairAt } from './lairs.ts';

const OwnPicture = lazily(() => import('./OwnPicture.tsx'));

interface Props {
  label: string;
  site: number;
  /** Its figure, or the user's own picture. */
  scene: Scene;
  isBeaten?: boolean;
  /** What lies on either side of the figure. */
  beside?: ComponentChildren;
  /** Under the picture. */
  children: ComponentChildren;
}

/** The figure stands apart from its lair, so that it can reel and fall. The picture gives way where room is short. */
export function Arena({ label, site, scene, isBeaten, beside, children }: Props): JSX.Element {
  return (
    <section class={styles.arena} aria-label={label} data-place="arena">
      <div class={styles.picture}>
        <div class={styles.backdrop}>
          {scene.own ? <OwnPicture scene={scene} /> : <Underground {...lairAt(site)} />}
        </div>
        <span key={scene.name} class={`${styles.figure} ${isBeaten ? styles.beaten : ''}`} data-place="enemy">
          {!scene.own && <Relief set="tenefyr" name={scene.icon} isLarge />}
        </span>
        {beside && <div class={styles.beside}>{beside}</div>}
      </div>
      <div class={styles.foot}>{children}</div>
    </section>
  );
}

interface ContestProps {
  title: ComponentChildren;
  /** One for each hero who has played, and a pending one for the hand that is held. */
  parts: readonly Part[];
  strength: number;
}

export function Contest({ title, parts, strength }: ContestProps): JSX.Element {
  const total = sumBy(parts, ({ amount, isPending }) => (isPending ? 0 : amount));
  return (
    <div class={styles.contest}>
      <h2>{title}</h2>
      <p class="figure" data-place="strength">
        <small>dealt </small>
        <span key={total} class="pops">
          {total}
        </span>
        <small> of </small>
        {strength}
      </p>
      <Meter parts={parts} most={Math.max(strength, total)} mark={total > strength ? strength : undefined} />
    </div>
  );
}
