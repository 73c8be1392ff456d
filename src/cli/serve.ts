import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import sirv from 'sirv';
import { renderUnicodeCompact } from 'uqr';
import { wholeNumber } from './arguments.ts';

const SITE = fileURLToPath(new URL('../../dist', import.meta.url));
const EVERY_ADDRESS = '0.0.0.0';

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the app')
    .option('--port <port>', 'the port; 0 takes any free one', wholeNumber(0, 65_535), 4321)
    .option('--host [address]', 'the address to listen on; alone, it opens the app to your network', '127.0.0.1')
    .allowExcessArguments()
    .action(({ port, host }, { args: [stray] }: Command) => {
      // As the default command, this one also receives every mistyped command.
      if (stray) throw new Error(`unknown command '${stray}'. See tableside --help.`);
      return serve(port, host === true ? EVERY_ADDRESS : host);
    });
}

async function serve(port: number, host: string): Promise<void> {
  if (!existsSync(SITE)) throw new Error('The app is not built yet. Run "npm run build" first.');
  const server = createServer(sirv(SITE, { etag: true, maxAge: 0 })).listen(port, host);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new Error(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  console.log(welcome(server.address() as AddressInfo));
}

function welcome({ address, port }: AddressInfo): string {
  const urlOf = (host: string): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  if (address === '127.0.0.1' || address === '::1') return `Tableside is at ${urlOf('localhost')}`;

  const isEveryAddress = address === EVERY_ADDRESS || address === '::';
  const shared = (isEveryAddress ? networkAddresses() : [address]).map(urlOf);
  return [
    ...(isEveryAddress ? [`Tableside is at ${urlOf('localhost')}`] : []),
    ...shared.map((url) => `On your network: ${url}\n${renderUnicodeCompact(url)}`),
    'Phones can play from a network address, but installing the app for offline use needs HTTPS.',
  ].join('\n');
}

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
