/** The browser tests in bulk: every shell test on all eight screens, and every game clicked through to its end. */
import config from '../playwright.config.ts';

process.env.SOAK = '1';

export default { ...config, testDir: '.', outputDir: '../test-results' };
