/** A process that prepares the pictures that it is sent, one at a time. `preparers.ts` starts it. */
import { register } from 'tsx/esm/api';

register({ tsconfig: false });
const loading = import('../photos/prepare.ts');

process.on('message', async ({ file, hash }) => {
  const { prepare } = await loading;
  process.send?.(await prepare(file, hash).catch(({ message }) => message));
});
