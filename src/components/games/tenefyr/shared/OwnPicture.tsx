import type { JSX } from 'preact';
import type { Scene } from '../../../../print/core/scene.ts';
import { backdropOf, facesOf } from '../../../tabletop/faces.ts';
import { Painted } from '../../../tabletop/Painted.tsx';

const faceOf = facesOf('tenefyr', (scene: string) => backdropOf(JSON.parse(scene) as Scene));

/** The user's own picture of an enemy, which fills its positioned parent. */
export default function OwnPicture({ scene }: { scene: Scene }): JSX.Element {
  return <Painted face={faceOf(JSON.stringify(scene))} />;
}
