/** With this, `tableside serve --host` tells a page on localhost which address its links should have. */
export const NETWORK_ORIGIN_HEADER = 'Tableside-Network-Origin';
