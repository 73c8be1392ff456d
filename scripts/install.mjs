/** Installs the packages if they are missing or out of date. It runs before any exist, so it is plain Node. */
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  execSync('npm ci --include=dev', { stdio: 'inherit' });
}
