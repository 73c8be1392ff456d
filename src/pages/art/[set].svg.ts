import type { APIRoute, GetStaticPaths } from 'astro';

const SETS = import.meta.glob<Record<string, string>>('../../art/*.json', { eager: true, import: 'default' });

export const getStaticPaths: GetStaticPaths = () =>
  Object.entries(SETS).map(([path, art]) => ({ params: { set: path.replace(/.*\/|\.json$/g, '') }, props: { art } }));

/** A set of pictures as one sprite. */
export const GET: APIRoute<{ art: Record<string, string> }> = ({ props: { art } }) => {
  const symbols = Object.entries(art).map(
    ([name, path]) => `<symbol id="${name}" viewBox="0 0 512 512"><path d="${path}"/></symbol>`,
  );
  return new Response(`<svg xmlns="http://www.w3.org/2000/svg">${symbols.join('')}</svg>`, {
    headers: { 'Content-Type': 'image/svg+xml' },
  });
};
