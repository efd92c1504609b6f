import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, describe, expect } from '@jest/globals';
import { launch, type Browser, type LaunchOptions, type Page } from 'puppeteer-core';
import { scratchFolder } from '../workspace.js';

/** A page loads a whole model, which takes a while on a busy machine. */
export const PATIENCE = 120_000;
export const PHONE = { width: 390, height: 664 };
export const DESKTOP = { width: 1280, height: 720 };

/** Firefox takes its colour scheme only at launch, so one browser is light and the other dark. */
const BROWSERS: { name: string; commands: string[]; isDark: boolean; options: LaunchOptions }[] = [
  {
    name: 'Chromium',
    commands: ['chromium', 'chromium-browser', 'google-chrome'],
    isDark: false,
    options: {
      args: [
        '--no-sandbox',
        '--disable-gpu',
        '--disable-quic',
        '--disable-component-update',
        '--no-proxy-server',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ],
    },
  },
  {
    name: 'Firefox',
    commands: ['firefox', 'firefox-esr'],
    isDark: true,
    options: {
      browser: 'firefox',
      extraPrefsFirefox: {
        'layout.css.prefers-color-scheme.content-override': 0,
        // Puppeteer turns this off, and users have it on.
        'security.fileuri.strict_origin_policy': true,
        // The panel would take the keyboard.
        'browser.download.alwaysOpenPanel': false,
        'browser.download.panel.shown': true,
        'network.captive-portal-service.enabled': false,
        'network.connectivity-service.enabled': false,
        'network.dns.disabled': true,
        'network.proxy.type': 0,
        'dom.ipc.processPrelaunch.enabled': false,
      },
    },
  },
];

export interface Browsing {
  isDark: boolean;
  /** Opens an address in a window with no history and no storage, which closes after the test. */
  open(url: string, size?: typeof PHONE): Promise<Page>;
  /** Waits for a download, and takes its text. */
  downloaded(name: string): Promise<string>;
}

function findCommand(names: string[]): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}

/**
 * Defines the tests once for each browser, which is launched once. One that is not installed is
 * skipped, except in CI. A test fails if its page throws, or asks anything of another host.
 */
export function describeInBrowsers(defineTests: (browsing: Browsing) => void): void {
  const downloadPath = scratchFolder();
  for (const { name, commands, isDark, options } of BROWSERS) {
    const executablePath = findCommand(commands);
    (executablePath || process.env.CI ? describe : describe.skip)(name, () => {
      let browser: Browser;
      const faults: string[] = [];
      const pages: Page[] = [];
      beforeAll(async () => {
        if (!executablePath) throw new Error(`${name} is not on PATH; install it`);
        browser = await launch({ ...options, executablePath, timeout: PATIENCE });
      }, PATIENCE);
      afterEach(async () => {
        for (const page of pages.splice(0)) await page.browserContext().close();
        expect(faults.splice(0)).toEqual([]);
      });
      afterAll(() => browser?.close());

      async function open(url: string, size = DESKTOP): Promise<Page> {
        const downloadBehavior = { policy: 'allow', downloadPath } as const;
        const page = await (await browser.createBrowserContext({ downloadBehavior })).newPage();
        pages.push(page);
        page.setDefaultTimeout(PATIENCE / 2);
        page.on('pageerror', (error) => faults.push(String(error)));
        page.on('request', (request) => {
          if (/^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
        });
        await page.setViewport(size);
        await page.goto(url);
        return page;
      }

      async function downloaded(file: string): Promise<string> {
        const path = join(downloadPath, file);
        const isWhole = () => `${readdirSync(downloadPath)}` === file && readFileSync(path).length;
        for (const start = Date.now(); !isWhole(); await sleep(50)) {
          if (Date.now() - start > PATIENCE / 4)
            throw new Error(`wanted ${file}, and got [${readdirSync(downloadPath)}]`);
        }
        const text = readFileSync(path, 'utf8');
        rmSync(path);
        return text;
      }

      defineTests({ isDark, open, downloaded });
    });
  }
}
