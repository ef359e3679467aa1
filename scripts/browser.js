// Finds a browser for the tests, or installs one.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { Browser, detectBrowserPlatform, install, resolveBuildId } from '@puppeteer/browsers';

const isRoot = process.getuid?.() === 0;

export const CHROME_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  ...(isRoot ? ['--no-sandbox'] : []),
];

const onPath = (names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

async function obtain({ setting, commands, elsewhere, debian, browser, channel }) {
  const found = process.env[setting] || onPath(commands) || elsewhere.find(existsSync);
  if (found) return found;
  if (isRoot && onPath(['apt-get'])) {
    console.log(`No ${browser} found, and ${setting} is not set. Installing Debian's ${debian}…`);
    execSync(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${debian}`, {
      stdio: 'inherit',
    });
    return onPath(commands);
  }
  const cacheDir = resolve('node_modules/.cache/browsers');
  console.log(`No ${browser} found, and ${setting} is not set. Using a download in ${cacheDir}…`);
  const buildId = await resolveBuildId(browser, detectBrowserPlatform(), channel);
  return (await install({ browser, buildId, cacheDir })).executablePath;
}

export const chromePath = () =>
  obtain({
    setting: 'CHROME_PATH',
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    elsewhere: [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
      'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
    ],
    debian: 'chromium',
    browser: Browser.CHROME,
    channel: 'stable',
  });

export const firefoxPath = () =>
  obtain({
    setting: 'FIREFOX_PATH',
    commands: ['firefox-esr', 'firefox'],
    elsewhere: ['/Applications/Firefox.app/Contents/MacOS/firefox', 'C:\\Program Files\\Mozilla Firefox\\firefox.exe'],
    debian: 'firefox-esr',
    browser: Browser.FIREFOX,
    channel: 'stable',
  });
