/** Installs the packages if any is missing or not at its pinned version. It runs before they exist, so it is plain Node. */
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @param {string} path */
const manifestAt = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});

const { dependencies, devDependencies } = manifestAt('package.json');
const isInstalled = Object.entries({ ...dependencies, ...devDependencies }).every(
  ([name, version]) => manifestAt(`node_modules/${name}/package.json`).version === version,
);

// `npm install --global <git url>` hands its settings down to this script, hence the last two flags.
if (!isInstalled) execSync('npm ci --include=dev --ignore-scripts --global=false --prefix=.', { stdio: 'inherit' });
