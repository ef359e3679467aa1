// A private desktop on which the screen reader Orca runs. A test presses real keys, and waits for what Orca says.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import puppeteer from 'puppeteer-core';
import { CHROME_ARGS, chromePath, firefoxPath } from '../../scripts/browser.js';
import { until } from './services.js';
import { pageOf } from './site.js';

export const DESKTOP_PROGRAMS = ['orca', 'Xvfb', 'dbus-daemon', 'openbox', 'speech-dispatcher', 'xdotool'];

const HOME_FILES = {
  // The speech is synthesized, and then thrown away.
  '.libao': 'default_driver=null\n',
  '.config/speech-dispatcher/speechd.conf':
    'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"\n',
  // Orca writes each line of its log at once, and neither echoes keys nor reads a page out when it loads.
  'orca/orca-customizations.py': `import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
orca.settings.sayAllOnLoad = False
`,
};

const BROWSERS = {
  chrome: async () => ({
    executablePath: await chromePath(),
    args: [
      ...CHROME_ARGS,
      '--force-renderer-accessibility',
      '--disable-gpu',
      '--host-resolver-rules=MAP * ~NOTFOUND',
      '--window-position=0,0',
      '--window-size=1280,1200',
    ],
  }),
  firefox: async () => ({
    browser: 'firefox',
    args: ['--kiosk'],
    executablePath: await firefoxPath(),
    extraPrefsFirefox: { 'network.dns.disabled': true, 'focusmanager.testmode': false },
  }),
};

/** Orca drops or names punctuation as it sees fit, so only the words and numbers are compared. */
const wordsOf = (text) => ` ${(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ')} `;

export class Desktop {
  #home;
  #env;
  #children = [];
  #browser;
  #page;
  #pageCount = 0;
  /** The length of Orca's log when the last key was pressed. */
  #logStart = 0;

  async start(browserName) {
    const home = (this.#home = await mkdtemp(join(tmpdir(), 'maze-orca-')));
    for (const [name, text] of Object.entries(HOME_FILES)) {
      await mkdir(dirname(join(home, name)), { recursive: true });
      await writeFile(join(home, name), text);
    }
    const env = (this.#env = {
      PATH: process.env.PATH,
      LANG: 'C.UTF-8',
      HOME: home,
      XDG_RUNTIME_DIR: home,
      ACCESSIBILITY_ENABLED: '1',
      GNOME_ACCESSIBILITY: '1',
      GSETTINGS_BACKEND: 'memory',
    });
    const firstLine = async ({ stdout }) => (await once(createInterface(stdout), 'line'))[0];
    env.DISPLAY = `:${await firstLine(this.#spawn('Xvfb', '-displayfd', '1', '-noreset', '-screen', '0', '1280x1200x24'))}`;
    env.DBUS_SESSION_BUS_ADDRESS = await firstLine(
      this.#spawn('dbus-daemon', '--session', '--print-address', `--address=unix:path=${home}/bus`),
    );
    this.#spawn('openbox');
    this.#spawn('speech-dispatcher', '--run-single', '--timeout', '0');
    await until(() => existsSync(join(home, 'speech-dispatcher/speechd.sock')), 'speech-dispatcher');
    // The session bus starts the accessibility bus when Orca asks for it.
    const orca = this.#spawn('orca', '--user-prefs', join(home, 'orca'), '--debug-file', join(home, 'orca.log'));
    await until(async () => {
      if (orca.exitCode !== null) throw new Error('Orca ended at once. It refuses to start while another Orca runs.');
      return (await this.speech()).length > 0;
    }, 'Orca');
    const options = await BROWSERS[browserName]();
    this.#browser = await puppeteer.launch({
      ...options,
      env,
      headless: false,
      defaultViewport: null,
      timeout: 120_000,
    });
    [this.#page] = await this.#browser.pages();
  }

  /** Each program leads a process group, so that `stop` also ends the programs that it has started. */
  #spawn(command, ...args) {
    const child = spawn(command, args, { env: this.#env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
    child.stdout.resume();
    this.#children.push({ child, exited: once(child, 'exit') });
    return child;
  }

  async stop() {
    await this.#browser?.close();
    for (const { child, exited } of this.#children.splice(0).reverse()) {
      // Orca handles a gentler signal only at its next event, which may never come.
      if (child.exitCode === null && child.signalCode === null)
        process.kill(-child.pid, child.spawnfile === 'orca' ? 'SIGKILL' : 'SIGTERM');
      await exited;
    }
    await rm(this.#home, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Opens a page, and leaves the focus, and Orca, on a button just before `body`. */
  async open(body, head) {
    const name = `Page ${++this.#pageCount}`;
    const file = join(this.#home, `${name}.html`);
    await writeFile(file, pageOf(`<p><button style="width: 100%; height: 320px">${name}</button></p>${body}`, head));
    this.#logStart = (await this.log()).length;
    await this.#page.goto(pathToFileURL(file).href);
    // Only a real click takes the focus from the browser's address bar.
    await until(async () => {
      await this.#xdotool('mousemove', '300', '250', 'click', '1');
      return this.#page.evaluate(() => document.hasFocus() && document.activeElement.matches('p > button'));
    }, 'the page to get the focus');
    // Orca may go to a new page's first control without a word.
    const arrival = new RegExp(`Changing locusOfFocus from .* to \\[(push )?button \\| ${name}\\]`);
    await until(async () => arrival.test(await this.log()), 'Orca to reach the page');
    return this.#page;
  }

  /** Presses a key, named as in xdotool. Orca gets it first, and passes it to the page only if it has no use for it. */
  async press(key) {
    this.#logStart = (await this.log()).length;
    await this.#xdotool('key', key);
  }

  #xdotool(...args) {
    return promisify(execFile)('xdotool', args, { env: this.#env });
  }

  log() {
    return readFile(join(this.#home, 'orca.log'), 'utf8').catch(() => '');
  }

  /** What Orca has said since the last key. */
  async speech() {
    const log = (await this.log()).slice(this.#logStart);
    return [...log.matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=|\{|None|$)/gm)].map(([, text]) => text);
  }

  /** Waits until Orca has said each of these texts since the last key. */
  async hear(...texts) {
    const hasSaid = (speech) => texts.every((text) => wordsOf(speech.join(' ')).includes(wordsOf(text)));
    await until(async () => hasSaid(await this.speech())).catch(async () => {
      throw new Error(`Orca should say ${JSON.stringify(texts)}, but said ${JSON.stringify(await this.speech())}.`);
    });
  }
}
